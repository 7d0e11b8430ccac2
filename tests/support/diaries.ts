import { artistWithLogin } from './artists.ts'
import { must } from './client.ts'
import { unique } from './content.ts'
import { admin, visitor } from './people.ts'

/** A genre that only the test's own artists play, one for each workload given. Call `close` after. */
export async function genreWith(...workloads: object[]) {
  const owner = await admin()
  const { doc } = await must(owner.post('/api/genres', { name: unique('Style') }))
  const artists = []
  for (const workload of workloads) {
    const artist = await artistWithLogin({ genres: [doc.key] })
    const set = (changes: object) =>
      must(owner.patch(`/api/artists/${artist.artistId}/workload`, changes))
    await set({ songsPerWeek: null, ...workload })
    artists.push(Object.assign(artist, { set }))
  }
  return {
    genre: doc.key as string,
    artists,
    async close() {
      for (const { artistId } of artists)
        await must(owner.patch(`/api/artists/${artistId}`, { genres: [], _status: 'draft' }))
      await must(owner.patch(`/api/genres/${doc.id}`, { active: false }))
    },
  }
}

export function askDate(choices: Record<string, string>, asker = visitor()) {
  return asker.get(`/api/delivery-date?${new URLSearchParams({ package: 'premium', ...choices })}`)
}
