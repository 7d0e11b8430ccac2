import { artistWithLogin } from './artists.ts'
import { must } from './client.ts'
import { aPaidOrder } from './order-states.ts'
import { admin, editor } from './people.ts'

/** As staff do it in the CMS. Gives the workload as it then is. */
export async function setWorkload({ artistId }: { artistId: string }, change: object) {
  return must((await editor()).patch(`/api/artists/${artistId}/workload`, change))
}

/** An artist with paid Basic orders. `leave` cancels those and takes the artist off the site. */
export async function bookedArtist(genres: string[], count: number) {
  const artist = await artistWithLogin({ genres })
  const orders: Awaited<ReturnType<typeof aPaidOrder>>[] = []
  async function book() {
    const genre = genres[0] ?? 'pop'
    orders.push(await aPaidOrder({ artistId: artist.artistId, genre, package: 'basic' }))
  }
  async function leave() {
    const boss = await admin()
    for (const { id } of orders) await boss.post(`/api/orders/${id}/cancel`, { reason: 'Done' })
    await must(boss.patch(`/api/artists/${artist.artistId}`, { _status: 'draft', genres: [] }))
  }
  while (orders.length < count) await book()
  return Object.assign(artist, { orders, book, leave })
}
