import * as z from 'zod'
import { DEFAULT_CURRENCY } from '../../domain/values/currencies.ts'
import type { Account } from './account.ts'
import {
  type BalanceTransaction,
  type Charge,
  type Dispute,
  newRecord,
  nowInSeconds,
  type Refund,
} from './records.ts'
import { mustGet } from './refusal.ts'
import type { Store } from './store.ts'

/** Stripe's list prices for a card in the United States, taken here in any currency. */
const CARD_FEE = { rate: 0.029, fixed: 30 }
const DISPUTE_FEE = 1500
/** Between any two currencies. */
const EXCHANGE_RATE = 0.9137

/** What Stripe books on an account without any payment behind it. */
export const otherTransactionSchema = z.strictObject({
  type: z.enum(['stripe_fee', 'adjustment', 'payout']),
  amount: z.int(),
  currency: z.string().length(3).default(DEFAULT_CURRENCY),
})

type Facts = Pick<BalanceTransaction, 'type' | 'reporting_category' | 'amount' | 'currency'> &
  Partial<BalanceTransaction>

function book(store: Store, facts: Facts): BalanceTransaction {
  const { amount, fee = 0 } = facts
  return store.save<BalanceTransaction>({
    ...newRecord('balance_transaction', 'txn'),
    source: null,
    exchange_rate: null,
    hidden: { session: '' },
    ...facts,
    fee,
    net: amount - fee,
  })
}

export function bookOther(
  store: Store,
  asked: z.infer<typeof otherTransactionSchema>,
): BalanceTransaction {
  const categories = { stripe_fee: 'fee', adjustment: 'other_adjustment', payout: 'payout' }
  return book(store, { ...asked, reporting_category: categories[asked.type] })
}

export function bookCharge({ store, switches }: Account, charge: Charge): void {
  const { session } = charge.hidden
  const currency =
    switches.covering([session]).find(({ settlesIn }) => settlesIn)?.settlesIn ?? charge.currency
  const rate = currency === charge.currency ? null : EXCHANGE_RATE
  const amount = Math.round(charge.amount * (rate ?? 1))
  const { id } = book(store, {
    type: 'charge',
    reporting_category: 'charge',
    source: charge.id,
    created: charge.created,
    amount,
    currency,
    exchange_rate: rate,
    fee: Math.round(amount * CARD_FEE.rate) + CARD_FEE.fixed,
    hidden: { session },
  })
  store.save(charge, { balance_transaction: id })
}

/** Money goes back, or comes back again, in the currency that its charge was settled in. */
function settled(
  store: Store,
  source: Refund | Dispute,
  sign: 1 | -1,
): Omit<Facts, 'type' | 'reporting_category'> {
  const { balance_transaction: id } = mustGet(store, 'charge', source.charge)
  const { currency, exchange_rate, hidden } = mustGet(store, 'balance_transaction', id)
  const amount = sign * Math.round(source.amount * (exchange_rate ?? 1))
  return { source: source.id, amount, currency, exchange_rate, hidden }
}

/** A refund leaves the balance once there are funds, and returns if it fails. The fee stays paid. */
export function bookRefund(store: Store, refund: Refund, created = nowInSeconds()): void {
  const hasEnded = refund.status === 'failed' || refund.status === 'canceled'
  if (hasEnded && refund.balance_transaction) {
    const type = 'refund_failure'
    const back = { ...settled(store, refund, 1), type, reporting_category: type, created }
    store.save(refund, { failure_balance_transaction: book(store, back).id })
  } else if (!hasEnded && !refund.balance_transaction && !refund.pending_reason) {
    const type = 'refund'
    const out = { ...settled(store, refund, -1), type, reporting_category: type, created }
    store.save(refund, { balance_transaction: book(store, out).id })
  }
}

/** Follows a dispute's money out of the balance and back. A win does not return the fee. */
export function bookDispute(
  store: Store,
  dispute: Dispute,
  isTaken: boolean,
  created = nowInSeconds(),
): void {
  const earlier = dispute.balance_transactions ?? []
  if (isTaken === (earlier.length % 2 === 1)) return
  const { hidden, ...booked } = book(store, {
    ...settled(store, dispute, isTaken ? -1 : 1),
    type: 'adjustment',
    reporting_category: isTaken ? 'dispute' : 'dispute_reversal',
    fee: earlier.length === 0 ? DISPUTE_FEE : 0,
    created,
  })
  store.save(dispute, { balance_transactions: [...earlier, booked] })
}
