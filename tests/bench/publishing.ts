import { setTimeout as sleep } from 'node:timers/promises'
import { must } from '../support/client.ts'
import { pageAt, published, unique } from '../support/content.ts'
import { editor } from '../support/people.ts'
import { shop } from '../support/shop.ts'
import type { Measure, Note } from './figures.ts'
import { watchPages } from './while-busy.ts'

const TARGET: Omit<Measure, 'name'> = {
  unit: 's',
  digits: 1,
  target: '5; at ten times, 20',
  holds: (value, { size }) => value <= (size === 'usual' ? 5 : 20),
}

const PREVIEW_TARGET = { ...TARGET, target: 'under 1.5', holds: (value: number) => value < 1.5 }

async function secondsToLive(artistId: string) {
  const [staff, bio] = [await editor(), unique('Sings and plays.')]
  const start = performance.now()
  await must(staff.patch(`/api/artists/${artistId}`, { bio, _status: 'published' }))
  while (!(await pageAt(`/artists/${artistId}`)).includes(bio)) {
    if (performance.now() - start > 120_000) throw new Error('The edit never went live')
    await sleep(50)
  }
  return (performance.now() - start) / 1000
}

/** The pane adds a pause of a quarter of a second, and the browser's drawing. */
async function secondsToPreview() {
  const [staff, heading] = [await editor(), unique('Typed')]
  const form = JSON.stringify({ slug: 'home-page', data: { heading } })
  const start = performance.now()
  const page = await must(staff.post('/preview', new URLSearchParams({ form })))
  if (!page.includes(heading.slice(-8))) throw new Error('The preview lacks what was typed')
  return (performance.now() - start) / 1000
}

export async function measurePublishing(note: Note) {
  const artistId = shop().accounts.artist.artistId!
  await published()
  await watchPages(note, 'a publish', async () => {
    note({ name: 'Publish to live', ...TARGET }, await secondsToLive(artistId))
    await published()
  })
  note({ name: 'Preview of the home page', ...PREVIEW_TARGET }, await secondsToPreview())
}
