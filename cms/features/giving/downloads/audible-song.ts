import type { PayloadRequest } from 'payload'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Song } from '../../../payload-types.ts'
import { currentSong, readSong } from '../../making/songs/song-store.ts'
import { deskActorFor, partyTo } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'

/** The order's current song, for its customer or the shop. A cancelled order's is for the shop. */
export async function deliveredSong(req: PayloadRequest, orderId: string): Promise<Song> {
  const order = await readOrder(req, orderId)
  const actor = deskActorFor(req, order)
  const song = await currentSong(req, order)
  if (!song) throw new Refusal(404, 'This song has not been delivered yet.')
  if (actor !== 'admin' && !isDelivered(order)) {
    throw new Refusal(410, 'This order was cancelled, so its song is no longer available.')
  }
  return song
}

/** Any one file. The customer hears what was delivered; the artist that, and their own uploads. */
export async function audibleSong(req: PayloadRequest, id: string): Promise<Song> {
  const song = await readSong(req, id)
  const order = await readOrder(req, idOf(song.order))
  const party = partyTo(req, order)
  const delivered = song.state === 'delivered' && isDelivered(order)
  const own = party === 'artist' && idOf(song.artist) === idOf(order.artist)
  if (party === 'admin' || delivered || own) return song
  throw new Refusal(404, 'Song not found')
}
