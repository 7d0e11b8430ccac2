import type { PayloadRequest } from 'payload'
import { artists } from '../../../access/rules.ts'
import { awaitsLyrics } from '../../../domain/making/lyrics.ts'
import {
  artistUploads,
  includesInstrumental,
  type SongKind,
} from '../../../domain/making/song-states.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { makerOf } from '../../orders/record/order-access.ts'

function objection(order: Order, kind: SongKind, byArtist: boolean): string | null {
  if (order.status === 'pending') return 'has not been paid, so no song can be delivered'
  if (order.status === 'cancelled') return 'is cancelled, so no song can be delivered'
  if (!order.user) return 'belongs to a deleted account, so no song can be delivered'
  if (kind === 'instrumental' && !includesInstrumental(order)) return 'includes no instrumental'
  if (!byArtist || artistUploads(order).includes(kind)) return null
  if (order.acceptedAt && awaitsLyrics(order))
    return 'takes no recording until the customer has approved its lyrics'
  return order.acceptedAt
    ? 'is delivered. Ask the shop to replace a wrong file'
    : 'must be accepted before you upload for it'
}

/** Refuses unless the caller may add this kind of file to the order now. */
export function requireUploadable(req: PayloadRequest, order: Order, kind: SongKind): void {
  const byArtist = artists({ req }) && makerOf(req, order) === 'artist'
  const problem = objection(order, kind, byArtist)
  if (problem) throw new Refusal(409, `Order ${order.number} ${problem}.`, { field: 'order' })
}
