import type { PayloadRequest } from 'payload'
import { mayCancelFreely } from '../../domain/making/offer.ts'
import type { Actor } from '../../domain/orders/order-moves.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order, Refund } from '../../payload-types.ts'
import { removeSample } from '../giving/song-samples/sample-consent.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { moveOrder } from '../orders/record/move-order.ts'
import { cancellationMail } from '../payments/checkout/receipt-mail.ts'
import { syncLater } from '../payments/checkout/settle-later.ts'
import { oweRefund, refundableOf } from './refund.ts'
import { standArtistDown } from './take-from-artist.ts'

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
    await syncLater(req, order.id)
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
  await mailCustomer(req, cancelled, cancellationMail(cancelled, justRefunded + amount))
  if (!payment || amount === 0) return undefined
  return oweRefund(req, order, payment, {
    key: 'cancellation',
    origin: 'cancellation',
    reason: reason || (summary ?? `Cancelled by the ${actor}`),
    amount,
    takesTheRest: true,
  })
}
