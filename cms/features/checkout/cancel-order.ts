import type { PayloadRequest } from 'payload'
import { mayCancelFreely } from '../../domain/offer.ts'
import type { Actor } from '../../domain/order-moves.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order, Refund } from '../../payload-types.ts'
import { adjustShare } from '../earnings/settle-share.ts'
import { standArtistDown } from '../offers/end-offer.ts'
import { mailCustomer } from '../orders/mail-customer.ts'
import { moveOrder } from '../orders/move-order.ts'
import { removeSample } from '../song-samples/sample-consent.ts'
import { cancellationLetter } from './letters.ts'
import { oweRefund, refundableOf } from './refund-order.ts'
import { settleLater } from './settle-later.ts'

interface Cancellation {
  actor: Actor
  /** Replaces "Order cancelled" in the history that the customer reads. */
  summary?: string
  /** For admins alone. */
  reason?: string | null
  /** A refund that Stripe has just accepted, for the mail to mention. */
  justRefunded?: number
}

/** Every cancellation goes this way, with the order locked. Gives the refund that it owes, if any. */
export async function cancelOrder(
  req: PayloadRequest,
  order: Order,
  { actor, summary, reason, justRefunded = 0 }: Cancellation,
): Promise<Refund | undefined> {
  const move = actor === 'customer' && mayCancelFreely(order, new Date()) ? 'withdraw' : 'cancel'
  const cancelled = await moveOrder(req, order.id, { move, actor, summary, note: reason })
  if (order.status === 'pending') {
    await settleLater(req, order.id)
    return undefined
  }

  await standArtistDown(req, cancelled)
  await adjustShare(req, cancelled)
  if (order.sampleConsentAt) await removeSample(req, cancelled)

  const { payment, left, frozen } = await refundableOf(req, order)
  if (frozen && actor === 'customer') {
    throw new Refusal(
      409,
      'Your bank is looking into this payment, so we cannot refund it now. Please contact us.',
    )
  }
  const amount = frozen ? 0 : left
  await mailCustomer(req, cancelled, cancellationLetter(cancelled, justRefunded + amount))
  if (!payment || amount === 0) return undefined
  return oweRefund(req, order, payment, {
    key: 'cancellation',
    origin: 'cancellation',
    reason: reason || (summary ?? `Cancelled by the ${actor}`),
    amount,
    takesTheRest: true,
  })
}
