import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order, Song } from '../../payload-types.ts'
import { recordAudit } from '../audit/record-audit.ts'
import { moveOrder } from '../orders/move-order.ts'
import { addToHistory } from '../orders/order-history.ts'
import { changeOrder, withLockedOrder } from '../orders/order-store.ts'
import { mailSongReady } from './mail-song-ready.ts'

export function requireDeliverable({ status, number }: Order): void {
  if (status === 'pending' || status === 'cancelled') {
    const reason = status === 'pending' ? 'has not been paid' : 'is cancelled'
    throw new Refusal(409, `Order ${number} ${reason}, so no song can be delivered.`, {
      field: 'order',
    })
  }
}

/** The upload hook: completes the order, or replaces the file of a completed one. */
export function deliverSong(outer: PayloadRequest, song: Song): Promise<void> {
  return withLockedOrder(outer, idOf(song.order), async (req, order) => {
    requireDeliverable(order)
    const changes = { song: song.id }
    const replaces = order.status === 'completed'
    if (replaces) {
      await changeOrder(req, order, changes)
      await addToHistory(req, order.id, {
        type: 'replace',
        summary: 'Song file replaced',
        actor: 'admin',
      })
      await recordAudit(req, 'song.replace', `Song file replaced: order ${order.number}`)
    } else {
      await moveOrder(req, order.id, { move: 'deliver', actor: 'admin', changes })
    }
    await mailSongReady(req, order, { replaces })
  })
}
