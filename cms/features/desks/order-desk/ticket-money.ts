import type { PayloadRequest } from 'payload'
import { LOW_BALANCE } from '../../../adapters/stripe-refunds.ts'
import { isLate } from '../../../domain/orders/order-moves.ts'
import { describeRefund } from '../../../domain/payments/describe-refund.ts'
import { namePayment } from '../../../domain/payments/receipt.ts'
import { currencyFacts } from '../../../domain/values/currencies.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import type { Order } from '../../../payload-types.ts'
import { rushPaidIn } from '../../making/earnings/rush-refund.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { awaitingConfirmation } from '../../payments/checkout/checkout-store.ts'
import { type PaymentBooks, readBooks, totalOf, usedIn } from '../../payments/refunds/read-books.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { moneyActions } from './ticket-money-actions.ts'
import type { TicketPart } from './ticket-part.ts'
import { paymentSections } from './ticket-payments.ts'

function disputeWarnings(used: PaymentBooks[]): string[] {
  const names = used
    .filter(({ disputes }) => disputes.some(({ outcome }) => outcome === 'open'))
    .map(({ payment }) => (used.length > 1 ? namePayment(payment) : 'this payment'))
  return [...new Set(names)].map(
    (name) => `The cardholder has disputed ${name}. Answer in Stripe's dashboard.`,
  )
}

function owedWarnings(books: PaymentBooks[]): (string | false)[] {
  const outstanding = totalOf(books, 'outstanding')
  const all = books.flatMap(({ refunds }) => refunds)
  const cause = all.at(-1)?.status === 'failed' ? 'The last refund failed. ' : ''
  return [
    outstanding > 0 &&
      `${cause}The customer is still owed ${formatMoney(outstanding)}, and no refund of it is under way.`,
    ...all.map(
      (refund) =>
        (refund.status === 'requested' || refund.status === 'pending') &&
        describeRefund(refund) +
          (refund.holdup === LOW_BALANCE
            ? " It waits until you add funds in Stripe's dashboard."
            : ''),
    ),
  ]
}

/** So that no admin refunds by hand what the shop is about to. */
async function rushNoticeOf(
  req: PayloadRequest,
  order: Order,
  books: PaymentBooks[],
): Promise<string | null> {
  const { fee, refund } = rushPaidIn(order, books) ?? {}
  if (!fee || order.deliveredAt || !isLate(order, new Date())) return null
  if (!(await readShopSettings(req)).refundLateRush) return null
  return refund
    ? `A refund already covers the rush fee of ${formatMoney(fee)}, so the shop will not refund it again at delivery.`
    : `This rush order is late, so the shop will refund its rush fee of ${formatMoney(fee)} by itself when the song is delivered. If you refund that much or more before then, it will not.`
}

export async function moneyPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const books = await readBooks(req, order.id)
  const rushNotice = await rushNoticeOf(req, order, books)
  const warnings: (string | false)[] = [
    order.currency !== shopCurrency() &&
      `This test order was made in ${currencyFacts(order.currency).name}, before the shop changed its currency. It is left out of the shop's sums.`,
    ...disputeWarnings(usedIn(books)),
    (await awaitingConfirmation(req, [order])).size > 0 &&
      'The customer came back from paying, and Stripe has yet to confirm the payment.',
    ...owedWarnings(books),
    rushNotice ?? false,
  ]
  return {
    warnings: warnings.filter((warning) => warning !== false),
    sections: paymentSections(order, books),
    actions: moneyActions(order, books, rushNotice, await seenFor(req, order, 'giveMoneyBack')),
    settling: totalOf(books, 'unsent') > 0,
  }
}
