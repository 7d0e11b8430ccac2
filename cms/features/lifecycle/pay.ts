import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../adapters/stripe-sessions.ts'
import { booksFrom } from '../../domain/payments/books.ts'
import { orderTotals } from '../../domain/payments/order-totals.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { cleanInput } from '../../http/clean-input.ts'
import type { Checkout } from '../../payload-types.ts'
import { dropOrderedDraft } from '../accounts/drafts/ordered-drafts.ts'
import { takePlace } from '../making/dates/take-place.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { findMatch } from '../making/offers/find-match.ts'
import { moveToPaid } from '../orders/record/move-order.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { mailReceipt } from '../payments/checkout/receipt-mail.ts'
import { notePaidCharge } from '../payments/fraud/note-risk.ts'
import { readShopSettings } from '../platform/shop-settings/read-shop-settings.ts'
import { offerOrder, offerToMatch } from './offer.ts'

/** Stripe has taken the money. This runs exactly once for an order: see `stripe/confirm-payment.ts`. */
export async function payOrder(
  req: PayloadRequest,
  pending: LockedOrder,
  payment: Checkout,
  session: PaymentSession,
): Promise<void> {
  const books = booksFrom({ payment, refunds: [], disputes: [] })
  const order = await moveToPaid(req, pending, {
    ...orderTotals([{ payment, ...books }]),
    paidAt: payment.paidAt,
    paymentCard: payment.card,
    promotionCode: payment.discountCode,
    shippingAddress: cleanInput(session.shippingAddress),
    artistShare: (await readShopSettings(req)).artistShare,
  })
  await setAlarms(req, order)
  if (session.charge) await notePaidCharge(req, order, session.charge)
  await dropOrderedDraft(req, order)
  await mailReceipt(req, order, payment)

  const placedWith = idOf(order.artist) ?? pending.heldArtist
  const artist = placedWith && (await takePlace(req, order, pending, placedWith))
  if (artist) await offerOrder(req, order, artist, order.artist ? 'chosen' : 'matched')
  else await offerToMatch(req, order, placedWith ? undefined : await findMatch(req, order))
}
