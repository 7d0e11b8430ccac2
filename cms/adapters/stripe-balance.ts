import type { BalanceTransaction } from '../domain/payments/balance-transaction.ts'
import { callStripe, type Stripe } from './stripe.ts'

function toTransaction(transaction: Stripe.BalanceTransaction): BalanceTransaction {
  const { id, type, amount, fee, currency, created, source } = transaction
  const object = typeof source === 'string' ? { id: source } : source
  const intent = object && 'payment_intent' in object ? object.payment_intent : null
  return {
    id,
    type,
    amount,
    fee,
    currency,
    sourceId: object?.id ?? null,
    paymentIntentId: typeof intent === 'string' ? intent : null,
    happenedAt: new Date(created * 1000).toISOString(),
  }
}

/** One read gives a hundred, newest first. `after` is the id of the last one on the page before. */
export async function listBalanceTransactions(
  sinceSeconds: number,
  after?: string,
): Promise<{ transactions: BalanceTransaction[]; hasMore: boolean }> {
  const page = await callStripe((api) =>
    api.balanceTransactions.list({
      created: { gte: sinceSeconds },
      starting_after: after,
      limit: 100,
      // Only the source names the payment.
      expand: ['data.source'],
    }),
  )
  return { transactions: page.data.map(toTransaction), hasMore: page.has_more }
}
