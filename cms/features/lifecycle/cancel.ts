import type { PayloadRequest } from 'payload'
import { mayCancelFreely } from '../../domain/making/offer.ts'
import type { Actor } from '../../domain/orders/order-moves.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Refund } from '../../payload-types.ts'
import { dropOrderedDraft } from '../accounts/drafts/ordered-drafts.ts'
import { endExample } from '../giving/gifts/example-gift.ts'
import { removeSample } from '../giving/song-samples/sample-consent.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { dropReading } from '../making/lyrics/end-reading.ts'
import { orderGoneMail } from '../making/offers/offer-mails.ts'
import { markOffer } from '../making/offers/offer-store.ts'
import { dropWaitingFiles } from '../making/songs/song-store.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { moveToCancelled } from '../orders/record/move-order.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import {
  awaitingConfirmation,
  changeDebt,
  checkoutsOf,
} from '../payments/checkout/checkout-store.ts'
import { syncLater } from '../payments/checkout/sync-later.ts'
import { oweRefund } from '../payments/refunds/owe-refund.ts'
import { purchasesIn, readBooks, totalOf } from '../payments/refunds/read-books.ts'
import { recountMoney } from '../payments/refunds/recount-money.ts'
import { cancellationMail } from '../payments/refunds/refund-mails.ts'
import { noteQueueChange } from '../site/artists/standing.ts'

interface Cancellation {
  actor: Actor
  /** Replaces "Order cancelled" in the history that the customer reads. */
  summary?: string
  /** For admins alone. */
  reason?: string | null
  /** A refund that Stripe has just accepted, for the mail to mention. */
  justRefunded?: number
}

/**
 * Every cancellation goes this way. Gives the refunds that it owes. Downloads, the gift link
 * and the parcel need no step here: each of them checks the status.
 */
export async function cancelOrder(
  req: PayloadRequest,
  order: LockedOrder,
  { actor, summary, reason, justRefunded = 0 }: Cancellation,
): Promise<Refund[]> {
  if (actor !== 'admin' && (await awaitingConfirmation(req, [order])).size > 0) {
    const message = `We are still confirming your payment for order ${order.number}. Please try again once that is done.`
    throw new Refusal(409, message, { code: 'confirming_payment' })
  }
  const move = actor === 'customer' && mayCancelFreely(order, new Date()) ? 'withdraw' : 'cancel'
  const cancelled = await moveToCancelled(req, order, { move, actor, summary, note: reason })
  if (order.status === 'pending') {
    // Nothing was paid. The job closes the payment page at Stripe.
    await syncLater(req, cancelled)
    // The story outlasts an order that expires, is replaced or is cancelled by the shop.
    if (actor === 'customer') await dropOrderedDraft(req, cancelled)
    return []
  }

  // The order keeps its artist's name, for the records.
  await noteQueueChange(req, idOf(cancelled.artist))
  await mailArtist(req, cancelled, orderGoneMail(cancelled, 'The order was cancelled.'))
  await markOffer(req, cancelled, 'withdrawn')
  await dropWaitingFiles(req, cancelled)
  await dropReading(req, cancelled)
  await adjustShare(req, cancelled)
  if (order.sampleConsentAt) await removeSample(req, cancelled)
  await endExample(req, cancelled)

  // A tip is the artist's, so it is not among these.
  const purchases = purchasesIn(await readBooks(req, order.id))
  const refundable = purchases.filter(({ frozen }) => !frozen)
  const isFrozen = refundable.length < purchases.length
  if (isFrozen && actor === 'customer') {
    throw new Refusal(
      409,
      'Your bank is looking into this payment, so we cannot refund it now. Please contact us.',
    )
  }
  const due = justRefunded + totalOf(refundable, 'left')
  await mailCustomer(req, cancelled, cancellationMail(cancelled, due, isFrozen))

  const owed: Refund[] = []
  for (const { payment, left, frozen } of purchases) {
    // All of it is owed from now on, so also whatever a dispute later leaves with the shop.
    await changeDebt(req, cancelled, payment, payment.amount)
    if (frozen || left === 0) continue
    const refund = await oweRefund(req, cancelled, payment, {
      key: 'cancellation',
      origin: 'cancellation',
      reason: reason || (summary ?? `Cancelled by the ${actor}`),
      amount: left,
      takesTheRest: true,
    })
    owed.push(refund)
  }
  await recountMoney(req, cancelled)
  // The job closes the payment page of an addition, too.
  if ((await checkoutsOf(req, order.id, 'open')).length > 0) await syncLater(req, cancelled)
  return owed
}
