import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { linesOf } from '../../making/earnings/ledger.ts'

/**
 * Who made this version: whoever uploaded it, or the artist for whom an admin did. That need not
 * be `order.artist`, since a revision can take the order to someone who has sung none of it.
 */
export async function artistOfSong(
  req: PayloadRequest,
  order: Order,
  song: Song,
): Promise<string | null> {
  if (song.artist) return idOf(song.artist)
  const madeAt = song.deliveredAt ?? song.createdAt
  if (order.acceptedAt && order.acceptedAt <= madeAt) return idOf(order.artist)
  return idOf((await linesOf(req, order)).find(({ kind }) => kind === 'share')?.artist)
}
