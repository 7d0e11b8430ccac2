import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../../adapters/stripe-sessions.ts'
import { paidFigures } from '../../../domain/payments/payment.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { isId } from '../../../http/endpoint.ts'
import type { Checkout } from '../../../payload-types.ts'
import { adjustShare } from '../../making/earnings/artist-share.ts'
import { type LockedOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import {
  changeCheckout,
  findCheckout,
  isPaid,
  readCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { mailReceipt } from '../../payments/checkout/receipt-mail.ts'
import { reportStrayPayment } from '../../payments/checkout/report-stray-payment.ts'
import { syncLater } from '../../payments/checkout/sync-later.ts'
import { notePaidCharge } from '../../payments/fraud/note-risk.ts'
import { recountMoney } from '../../payments/refunds/recount-money.ts'
import { holdCurrency } from '../../platform/shop-settings/currency-field.ts'
import { objectionToAddition } from '../additions/still-available.ts'
import { payAddition } from '../pay-addition.ts'
import { payOrder } from '../pay.ts'
import { objectionToPayment, returnPayment } from '../return-payment.ts'
import { refreshPayment } from './refresh-payment.ts'

async function takeFurtherPayment(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
  session: PaymentSession,
): Promise<void> {
  const order = await payAddition(req, await recountMoney(req, before), payment, session)
  if (session.charge) await notePaidCharge(req, order, session.charge)
  await adjustShare(req, order)
  await mailReceipt(req, order, payment)
}

async function recordSession(
  req: PayloadRequest,
  order: LockedOrder,
  checkout: Checkout,
  session: PaymentSession,
): Promise<Checkout> {
  if (isPaid(checkout)) return checkout
  const known = { sessionId: session.id, request: null, confirming: session.state === 'processing' }
  if (session.state !== 'paid') {
    const status = session.state === 'closed' ? 'closed' : checkout.status
    return changeCheckout(req, order, checkout, { ...known, status })
  }

  const objection =
    objectionToPayment(order, checkout, session, await holdCurrency(req)) ??
    (await objectionToAddition(req, order, checkout))
  const payment = await changeCheckout(req, order, checkout, {
    ...known,
    ...paidFigures(checkout.lines, session),
    status: objection ? 'surplus' : 'paid',
    kept: objection ? 0 : session.total - session.tax,
    currency: session.currency ?? checkout.currency,
    discountCode: session.promotionCode ?? checkout.discountCode,
    paidAt: new Date().toISOString(),
    paymentIntentId: session.paymentIntentId,
    chargeId: session.charge?.id,
    card: session.charge?.card,
    riskLevel: session.charge?.riskLevel,
  })
  if (objection) await returnPayment(req, order, payment, objection)
  else if (payment.kind === 'order') await payOrder(req, order, payment, session)
  else await takeFurtherPayment(req, order, payment, session)
  // Only a checkout that had been given up can have a successor, which must now be closed.
  if (checkout.status === 'closed') await syncLater(req, order)
  return payment
}

/**
 * Takes in what Stripe says of a Checkout Session. The webhook, the success page and
 * reconciliation all come here, any number of times and in any order. Gives the shop's record
 * of it, or nothing for a session that another program made in the same Stripe account.
 */
export async function confirmPayment(
  outer: PayloadRequest,
  session: PaymentSession,
): Promise<Checkout | undefined> {
  if (!isId(session.checkoutId)) return undefined
  const found = await findCheckout(outer, session.checkoutId)
  if (!found || (found.sessionId ?? session.id) !== session.id) {
    await reportStrayPayment(outer, session)
    return undefined
  }

  const checkout = isPaid(found)
    ? found
    : await withLockedOrder(outer, idOf(found.order), async (req, order) =>
        recordSession(req, order, await readCheckout(req, found.id), session),
      )
  if (session.charge?.refundedOrDisputed) await refreshPayment(outer, checkout)
  return checkout
}
