import type { PayloadRequest } from 'payload'
import { addRow, changeRow, findRows } from '../../adapters/flat-rows.ts'
import type { StripeDispute } from '../../adapters/stripe-refunds.ts'
import { formatMoney } from '../../domain/values/money.ts'
import type { Checkout, Order } from '../../payload-types.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { recordFraudSignal } from '../payments/fraud/record-fraud-signal.ts'
import { cancelOrder } from './cancel.ts'

function describe(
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

/** Brings the locked order in line with what Stripe says of a dispute. Losing one cancels it. */
export async function recordDispute(
  req: PayloadRequest,
  order: Order,
  payment: Checkout,
  atStripe: StripeDispute,
): Promise<void> {
  const { id: stripeId, ...facts } = atStripe
  const [before] = await findRows(req, 'disputes', { stripeId })
  // An older answer from Stripe must not reopen it.
  if (before && before.outcome !== 'open' && facts.outcome === 'open') return

  if (before) await changeRow(req, 'disputes', before, facts)
  else await addRow(req, 'disputes', { ...facts, stripeId, order: order.id, checkout: payment.id })
  if (before?.outcome === facts.outcome) return

  await recordFraudSignal(req, order, 'dispute', stripeId)
  await alertAdmins(req, order, { kind: 'dispute-alert', ...describe(order, atStripe) })
  if (payment.status !== 'paid') return
  await changeOrder(req, order, { dispute: facts.outcome })
  if (facts.outcome === 'lost' && order.status !== 'cancelled') {
    await cancelOrder(req, order, {
      actor: 'shop',
      summary: 'Order cancelled because the bank reversed its payment',
    })
  }
}
