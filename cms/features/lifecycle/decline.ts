import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../adapters/job-queue.ts'
import { OFFER_STATE_LABELS } from '../../domain/making/offer.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { Refusal } from '../../http/refusal.ts'
import { customerKnowsArtist, recordChangeOfArtist } from '../making/offers/change-of-artist.ts'
import { findMatch } from '../making/offers/find-match.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { currentOffer } from '../making/offers/offer-store.ts'
import { giveBackDowntime } from '../making/offers/give-back-downtime.ts'
import type { Maker } from '../orders/record/order-access.ts'
import type { HistoryEntry } from '../orders/record/order-history.ts'
import { type LockedOrder, withOrderIfAny } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { offerToMatch } from './offer.ts'
import { takeFromArtist } from './take-from-artist.ts'

/** The artist says no, before or after accepting, or an admin does so for them. */
export async function declineOrder(
  req: PayloadRequest,
  order: LockedOrder,
  actor: Maker,
  reason?: string | null,
): Promise<void> {
  if (!order.artist || !OPEN_STATUSES.includes(order.status))
    throw new Refusal(409, 'This order is not waiting for an artist to make its song.')
  await passOn(req, order, order.acceptedAt ? 'handed_back' : 'declined', { actor, note: reason })
}

/** The artist has not answered in time. */
export const expireOffer: QueuedJob<'expire-offer'> = {
  name: 'expire-offer',
  async run(outer, { orderId }) {
    await giveBackDowntime(outer)
    await withOrderIfAny(outer, orderId, async (req, order) => {
      const offer = await currentOffer(req, order)
      if (offer?.state !== 'open' || !offer.expiresAt) return
      // The offer was given more time, or this is an earlier offer's timer.
      const startAfter = new Date(offer.expiresAt)
      if (startAfter > new Date()) return queueJob(req, 'expire-offer', { orderId }, { startAfter })
      await passOn(req, order, 'expired', { actor: 'shop' })
    })
  },
}

/** Either way, the order goes to the next artist. */
async function passOn(
  req: PayloadRequest,
  order: LockedOrder,
  state: 'declined' | 'handed_back' | 'expired',
  { actor, note }: Pick<HistoryEntry, 'actor' | 'note'>,
): Promise<void> {
  const customerKnows = await customerKnowsArtist(req, order)
  const match = await findMatch(req, order)
  const why = actor === 'artist' ? undefined : `${OFFER_STATE_LABELS[state]}, so it has moved on.`
  const free = await takeFromArtist(req, order, state, why)
  const next = await renewFreeCancellation(req, await offerToMatch(req, free, match))
  const change = { actor, note: note || OFFER_STATE_LABELS[state], customerKnows }
  await recordChangeOfArtist(req, order, next, change)
  if (actor === 'admin')
    await recordAudit(req, 'order.decline', `Passed to the next artist: order ${order.number}`)
}
