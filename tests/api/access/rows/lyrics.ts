import { must } from '../../../support/client.ts'
import { sql } from '../../../support/database.ts'
import { aPaidOrder } from '../../../support/order-states.ts'
import type { Call, Rows } from '../row.ts'
import { ADMIN, type World } from '../world.ts'

async function awaitingLyrics({ customer, artist, admin }: World): Promise<Call> {
  const { id } = await aPaidOrder({ customer, approveLyrics: true })
  const [login] = await sql('select artist_id from users where id = $1', [artist.id])
  await must(admin.post(`/api/orders/${id}/assign`, { artistId: login.artist_id }))
  await must(artist.post(`/api/orders/${id}/accept`))
  return { id, body: { text: 'Cold water, warm hands', reason: 'They rang to agree' } }
}

async function beingRead(world: World): Promise<Call> {
  const call = await awaitingLyrics(world)
  await must(world.artist.post(`/api/orders/${call.id}/lyrics`, call.body))
  return call
}

export const rows: Rows = {
  'POST /api/orders/:id/lyrics': { who: ['artist', 'admin'], call: awaitingLyrics },
  'POST /api/orders/:id/lyrics/approve': { who: ['customer'], call: beingRead },
  'POST /api/orders/:id/lyrics/changes': { who: ['customer'], call: beingRead },
  'POST /api/orders/:id/lyrics/waive': { who: ADMIN, call: awaitingLyrics },
}
