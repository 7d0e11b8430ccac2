import type { StripeDispute } from '../../../adapters/stripe-refunds.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'

/** For the admins' alert. */
export function describeDispute(
  order: Order,
  { outcome, amount, reason }: StripeDispute,
): { heading: string; detail: string } {
  const money = formatMoney(amount)
  if (outcome === 'open') {
    return {
      heading: 'A payment is disputed',
      detail: `The cardholder contests ${money} (${reason}). Answer in Stripe's dashboard before the date shown there, or the dispute is lost.`,
    }
  }
  if (outcome === 'lost') {
    return {
      heading: 'A dispute was lost',
      detail: `The bank has returned ${money} to the cardholder.`,
    }
  }
  const owed = order.status === 'cancelled' && order.amountRefunded < order.amountPaid
  return {
    heading: 'A dispute was closed without loss',
    detail: owed
      ? 'This order is cancelled and not fully refunded. You can now refund it from the order.'
      : `The shop keeps ${money}.`,
  }
}
