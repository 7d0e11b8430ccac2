import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../adapters/stripe-sessions.ts'
import { chargeMatches } from '../../domain/payments/payment.ts'
import { formatMoney } from '../../domain/values/money.ts'
import type { Checkout, Order } from '../../payload-types.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { oweRefund } from '../payments/refunds/owe-refund.ts'

/** Why the order cannot use this payment, in words for both the customer and admins. */
export function objectionToPayment(
  order: Order,
  checkout: Checkout,
  session: PaymentSession,
  shopCurrency: string,
): string | null {
  if (order.status === 'cancelled') return 'A payment arrived after the order was cancelled'
  if (checkout.kind === 'order' && order.status !== 'pending')
    return 'A second payment arrived for an order that was already paid'
  if (!order.user) return "A payment arrived after the customer's account was deleted"
  if (checkout.currency !== shopCurrency)
    return 'A payment arrived after the shop had changed its currency'
  const hasOwnDiscount = !checkout.discountId || session.discount === checkout.discount
  const matches =
    session.currency === checkout.currency &&
    hasOwnDiscount &&
    chargeMatches(checkout.lines, session)
  return matches ? null : "A payment did not match the order's price"
}

/** Stripe has taken money that the order cannot use. The order itself does not change. */
export async function returnPayment(
  req: PayloadRequest,
  order: LockedOrder,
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
