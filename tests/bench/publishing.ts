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

export async function measurePublishing(note: Note) {
  const artistId = shop().accounts.artist.artistId!
  await published()
  await watchPages(note, 'a publish', async () => {
    note({ name: 'Publish to live', ...TARGET }, await secondsToLive(artistId))
    await published()
  })
}
