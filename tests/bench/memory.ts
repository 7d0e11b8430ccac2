import { setTimeout as sleep } from 'node:timers/promises'
import { must } from '../support/client.ts'
import { admin } from '../support/people.ts'
import { webProcess } from '../support/shop-processes.ts'
import { type Note, under } from './figures.ts'

const CMS_PAGES = ['', '/collections/orders', '/collections/artists', '/collections/reviews']
const REST_MS = 10_000

/** The CMS is loaded at its first page, so a figure from before that would flatter. */
export async function measureMemory(note: Note) {
  const staff = await admin()
  for (const page of CMS_PAGES) await must(staff.get(`/cms${page}?limit=10`))
  await sleep(REST_MS)
  note(
    { name: 'Web process after a round', unit: 'resident MB', ...under(500) },
    webProcess()!.megabytes,
  )
}
