import { setTimeout as sleep } from 'node:timers/promises'
import { must } from '../support/client.ts'
import { admin } from '../support/people.ts'
import { webProcess } from '../support/shop-processes.ts'
import { median, type Note, under } from './figures.ts'

const CMS_PAGES = ['', '/collections/orders', '/collections/artists', '/collections/reviews']
const REST_MS = 10_000
/** One reading differs from the next by a tenth, with the moment of the last collection. */
const ROUNDS_FOR_GROWTH = 9

/** The CMS is loaded at its first page, so a figure from before that would flatter. */
export async function measureMemory(note: Note) {
  const staff = await admin()
  for (const page of CMS_PAGES) await must(staff.get(`/cms${page}?limit=10`))
  await sleep(REST_MS)
  const { megabytes } = webProcess()!
  note({ name: 'Web process after a round', unit: 'resident MB', ...under(500) }, megabytes)
  return megabytes
}

/** The later half of the rounds against the earlier. The first, which loads all the code, is left out. */
export function noteGrowth(note: Note, [, ...readings]: number[]) {
  if (readings.length + 1 < ROUNDS_FOR_GROWTH) return
  const half = Math.floor(readings.length / 2)
  const growth = median(readings.slice(-half)) / median(readings.slice(0, half)) - 1
  note({ name: 'Its growth over the rounds', unit: '%', digits: 1, ...under(5) }, growth * 100)
}
