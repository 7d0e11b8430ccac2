import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../adapters/stripe-sessions.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { cleanInput } from '../../http/clean-input.ts'
import { dropOrderedDraft } from '../accounts/drafts/ordered-drafts.ts'
import { takePlace } from '../making/dates/take-place.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { findMatch } from '../making/offers/find-match.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { moveToPaid } from '../orders/record/move-order.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { receiptMail } from '../payments/checkout/receipt-mail.ts'
import { notePaidCharge } from '../payments/fraud/note-risk.ts'
import { readSeller } from '../platform/legal-details/seller.ts'
import { readShopSettings } from '../platform/shop-settings/read-shop-settings.ts'
import { offerOrder, offerToMatch } from './offer.ts'

/** Stripe has taken the money. This runs exactly once for an order: see `stripe/confirm-payment.ts`. */
export async function payOrder(
  req: PayloadRequest,
  pending: LockedOrder,
  session: PaymentSession,
): Promise<void> {
  const order = await moveToPaid(req, pending, {
    amountPaid: session.total,
    paymentCard: session.charge?.card,
    promotionCode: session.promotionCode,
    shippingAddress: cleanInput(session.shippingAddress),
    artistShare: (await readShopSettings(req)).artistShare,
  })
  await setAlarms(req, order)
  if (session.charge) await notePaidCharge(req, order, session.charge)
  await dropOrderedDraft(req, order)
  const receipt = receiptMail(order, await timeZoneOf(req, order), await readSeller(req))
  await mailCustomer(req, order, receipt)

  const placedWith = idOf(order.artist) ?? pending.heldArtist
  const artist = placedWith && (await takePlace(req, order, pending, placedWith))
  if (artist) await offerOrder(req, order, artist, order.artist ? 'chosen' : 'matched')
  else await offerToMatch(req, order, placedWith ? undefined : await findMatch(req, order))
}
