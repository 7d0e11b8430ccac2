import type { PayloadRequest } from 'payload'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import type { PaymentSession } from '../../../adapters/stripe-sessions.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { CURRENCY, formatMoney } from '../../../domain/values/money.ts'
import { cleanInput } from '../../../http/clean-input.ts'
import { isId } from '../../../http/endpoint.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { dropPaidDraft } from '../../accounts/drafts/draft-store.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { moveOrder } from '../../orders/record/move-order.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { readEntry } from '../../payments/checkout/ledger.ts'
import { receiptMail } from '../../payments/checkout/receipt-mail.ts'
import { reportStrayPayment } from '../../payments/checkout/report-stray-payment.ts'
import { syncLater } from '../../payments/checkout/settle-later.ts'
import { notePaidCharge } from '../../payments/fraud/note-risk.ts'
import { offerPaidOrder } from '../offer.ts'
import { oweRefund } from '../refund.ts'
import { refreshPayment } from './refresh-payment.ts'

export function isPaid({ status }: Checkout): boolean {
  return status === 'paid' || status === 'surplus'
}

/** Why this payment cannot pay for the order, in words for both the customer and admins. */
function objectionTo(
  order: Order,
  { currency, subtotal, discount, total }: PaymentSession,
): string | null {
  if (order.status === 'cancelled') return 'A payment arrived after the order was cancelled'
  if (order.status !== 'pending')
    return 'A second payment arrived for an order that was already paid'
  if (!order.user) return "A payment arrived after the customer's account was deleted"
  const matches =
    currency === CURRENCY && subtotal === order.totalPrice && total === subtotal - discount
  return matches ? null : "A payment did not match the order's price"
}

/** Runs exactly once for an order, in the transaction that makes it paid. */
async function markPaid(req: PayloadRequest, order: Order, session: PaymentSession): Promise<void> {
  const paid = await moveOrder(req, order.id, {
    move: 'pay',
    actor: 'shop',
    changes: {
      amountPaid: session.total,
      paymentCard: session.charge?.card,
      promotionCode: session.promotionCode,
      shippingAddress: cleanInput(session.shippingAddress),
    },
  })
  if (session.charge) await notePaidCharge(req, paid, session.charge)
  await dropPaidDraft(req, paid)
  await mailCustomer(req, paid, receiptMail(paid))
  await offerPaidOrder(req, paid)
}

async function giveBack(
  req: PayloadRequest,
  order: Order,
  payment: Checkout,
  objection: string,
): Promise<void> {
  const { id, amount } = payment
  if (amount === 0) return
  await oweRefund(req, order, payment, {
    key: `surplus-${id}`,
    origin: 'surplus',
    reason: objection,
    message: `${objection}.`,
    amount,
    takesTheRest: true,
  })
  await alertAdmins(req, order, {
    kind: 'surplus-alert',
    heading: objection,
    detail: `The shop is refunding this payment of ${formatMoney(amount)} by itself, and will tell the customer.`,
  })
}

async function recordSession(
  req: PayloadRequest,
  order: Order,
  checkout: Checkout,
  session: PaymentSession,
): Promise<Checkout> {
  if (isPaid(checkout)) return checkout
  const answered = { sessionId: session.id, request: null }
  if (session.state !== 'paid') {
    const status = session.state === 'closed' ? 'closed' : checkout.status
    return changeRow(req, 'checkouts', checkout, { ...answered, status })
  }

  const objection = objectionTo(order, session)
  const payment = await changeRow(req, 'checkouts', checkout, {
    ...answered,
    status: objection ? 'surplus' : 'paid',
    amount: session.total,
    paymentIntentId: session.paymentIntentId,
    card: session.charge?.card,
    riskLevel: session.charge?.riskLevel,
  })
  if (objection) await giveBack(req, order, payment, objection)
  else await markPaid(req, order, session)
  // Only a checkout that had been given up can have a successor, which must now be closed.
  if (checkout.status === 'closed') await syncLater(req, order.id)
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
  const [found] = await findRows(outer, 'checkouts', { id: session.checkoutId })
  if (!found || (found.sessionId ?? session.id) !== session.id) {
    await reportStrayPayment(outer, session)
    return undefined
  }

  const checkout = isPaid(found)
    ? found
    : await withLockedOrder(outer, idOf(found.order), async (req, order) =>
        recordSession(req, order, await readEntry(req, 'checkouts', found.id), session),
      )
  if (session.charge?.refundedOrDisputed) await refreshPayment(outer, checkout)
  return checkout
}
