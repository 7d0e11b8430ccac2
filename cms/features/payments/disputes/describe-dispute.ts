import type { StripeDispute } from '../../../adapters/stripe-refunds.ts'
import { namePayment } from '../../../domain/payments/receipt.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { needsResponse } from './dispute-store.ts'

interface Description {
  heading: string
  detail: string
}

function describeOpen(dispute: StripeDispute): Description {
  const { stage, reason } = dispute
  const money = formatMoney(dispute.amount)
  const step = needsResponse(dispute)
    ? "Answer in Stripe's dashboard before the date shown there."
    : 'The bank has yet to decide.'
  if (stage.startsWith('warning')) {
    return {
      heading: 'A bank asks about a payment',
      detail: `The cardholder questions ${money} (${reason}). No money has been taken yet. ${step}`,
    }
  }
  if (stage.startsWith('appeal')) {
    return {
      heading: 'A dispute has gone to appeal',
      detail: `The bank's decision on ${money} (${reason}) is not final. ${step}`,
    }
  }
  return {
    heading: 'A payment is disputed',
    detail: `The cardholder contests ${money} (${reason}). ${step}`,
  }
}

function describeClosed(order: Order, dispute: StripeDispute, cancels: boolean): Description {
  const money = formatMoney(dispute.amount)
  const owed =
    order.amountOwed > 0 ? ` The customer is still owed ${formatMoney(order.amountOwed)}.` : ''
  if (dispute.outcome === 'won') {
    const cancelled = order.status === 'cancelled' ? ' The order stays cancelled.' : ''
    return {
      heading: 'A dispute was closed without loss',
      detail: `The bank has left the shop ${money}.${cancelled}${owed}`,
    }
  }
  const stands = order.status !== 'cancelled' && !cancels
  return {
    heading: 'A dispute was lost',
    detail: `The bank has returned ${money} to the cardholder. The order ${stands ? 'stands' : 'is cancelled'}.${owed}`,
  }
}

/** For the admins' alert. `order` has the dispute in its amounts already. */
export function describeDispute(
  order: Order,
  payment: Checkout,
  dispute: StripeDispute,
  cancels: boolean,
): Description {
  const { heading, detail } =
    dispute.outcome === 'open' ? describeOpen(dispute) : describeClosed(order, dispute, cancels)
  const which = payment.kind === 'order' ? '' : ` This is about ${namePayment(payment)}.`
  return { heading, detail: detail + which }
}
