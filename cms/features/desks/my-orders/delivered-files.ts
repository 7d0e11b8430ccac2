import type { PayloadRequest } from 'payload'
import type { DeliveredFile } from '../../../domain/desks/customer-order.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { describeSong, filePath, fileTrack } from '../../making/songs/describe-song.ts'
import { songsOf } from '../../making/songs/song-store.ts'

/** Every version of the song, oldest first, and the instrumental. */
export async function deliveredFiles(req: PayloadRequest, order: Order): Promise<DeliveredFile[]> {
  if (!isDelivered(order)) return []
  return (await songsOf(req, order))
    .filter(({ state }) => state === 'delivered')
    .map((song) => ({
      ...describeSong(song),
      kind: song.kind,
      track: fileTrack(song),
      download: filePath(song),
      deliveredAt: song.deliveredAt ?? song.createdAt,
    }))
}
