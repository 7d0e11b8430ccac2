import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import type { LockedOrder } from '../orders/record/order-store.ts'
import { changeDebt } from '../payments/checkout/checkout-store.ts'
import { readBooks, totalOf } from '../payments/refunds/read-books.ts'
import { addRefund, taxInRefund } from '../payments/refunds/refund-store.ts'
import type { RefundNews } from '../payments/refunds/save-stripe-refunds.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { bookRefunds } from './confirm-refund.ts'

interface Closing {
  /** What the admin saw as outstanding, in cents. */
  amount: number
  outcome: 'repaid' | 'waived'
  reason: string
}

/** Money that no refund can return has been paid back another way, or turns out not to be owed. */
export async function closeDebt(
  req: PayloadRequest,
  order: LockedOrder,
  { amount, outcome, reason }: Closing,
): Promise<void> {
  const books = await readBooks(req, order.id)
  const total = totalOf(books, 'outstanding')
  if (total !== amount) {
    const now = total === 0 ? 'Nothing is' : `${formatMoney(total)} is`
    throw new Refusal(409, `${now} outstanding on this order now, so nothing was recorded.`)
  }

  const news: RefundNews[] = []
  for (const { payment, outstanding } of books.filter((each) => each.outstanding > 0)) {
    if (outcome === 'waived') {
      await changeDebt(req, order, payment, -payment.amount)
      continue
    }
    const refund = await addRefund(req, order, payment, {
      key: randomUUID(),
      amount: outstanding,
      tax: await taxInRefund(req, payment, outstanding),
      origin: 'other',
      status: 'succeeded',
      reason,
    })
    news.push({ refund, wasPending: false })
  }

  const money = formatMoney(amount)
  const summary = outcome === 'repaid' ? `${money} paid back another way` : `${money} is not owed`
  if (outcome === 'waived')
    await addToHistory(req, order, { type: 'waive', summary, note: reason, actor: 'admin' })
  await recordAudit(req, 'order.close-debt', `${summary}: order ${order.number}`)
  await bookRefunds(req, order, news)
}
