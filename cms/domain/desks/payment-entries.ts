import type { BalanceTransaction } from '../payments/balance-transaction.ts'
import { booksFrom, isHeld } from '../payments/books.ts'
import type { DisputeOutcome, RefundStatus } from '../payments/payment-responses.ts'
import { costOf, type Payment, PAYMENT_KIND_LABELS } from '../payments/payment.ts'
import { type Figures, netAtStripe } from './statement.ts'

/** One thing that happened to the shop's money. */
export interface Entry {
  /** Names it among the entries of its source, for good. */
  event: string
  label: string
  happenedAt: string
  currency: string | null
  figures: Partial<Figures>
  stripeId?: string | null
  /** Stripe's balance transaction that confirms it. */
  transactionId?: string
  awaited?: boolean
}

interface Stamped {
  id: string
  amount: number
  stripeId?: string | null
  createdAt: string
  updatedAt: string
}
type Refund = Stamped & { tax: number; status: RefundStatus; origin: string; holdup?: unknown }
type Dispute = Stamped & { outcome: DisputeOutcome; stage?: string | null; readAt?: string | null }

export interface PaymentRecords {
  payment: Payment & { currency: string; paidAt: string; paymentIntentId?: string | null }
  isInError: boolean
  refunds: Refund[]
  disputes: Dispute[]
  /** Those of this payment, oldest first. */
  transactions: BalanceTransaction[]
}

/** What the shop's records say, before it is set beside Stripe's. */
type Claim = Omit<Entry, 'currency'> & { transaction?: BalanceTransaction }

/** Stripe's transaction adds the time and the fee. The amounts are the shop's, and must agree with it. */
function confirm({ transaction, ...claim }: Claim, currency: string): Entry[] {
  const entry = { ...claim, currency }
  const moved = netAtStripe(claim.figures)
  if (!transaction || (transaction.currency === currency && transaction.amount !== moved))
    return [{ ...entry, awaited: moved !== 0 }]

  const { id: transactionId, happenedAt, amount: converted, fee: fees } = transaction
  const confirmed = { ...entry, happenedAt, transactionId }
  if (transaction.currency === currency)
    return [{ ...confirmed, figures: { ...claim.figures, fees } }]
  const settled = { event: `${claim.event} settled`, currency: transaction.currency }
  return [confirmed, { ...confirmed, ...settled, figures: { converted, fees } }]
}

export function chargeIn(transactions: BalanceTransaction[]): BalanceTransaction | undefined {
  return transactions.find(({ type }) => type === 'charge' || type === 'payment')
}

function paymentClaim({ payment, isInError, transactions }: PaymentRecords): Claim {
  const { kind, amount, discount, tax } = payment
  const { withoutTax } = costOf(payment, () => true)
  const bought = kind === 'tip' ? 'tips' : 'sales'
  return {
    event: 'paid',
    label: isInError ? 'Payment in error' : PAYMENT_KIND_LABELS[kind],
    happenedAt: payment.paidAt,
    stripeId: payment.paymentIntentId,
    figures: isInError
      ? { paidInError: amount }
      : { [bought]: withoutTax + discount, discounts: discount, tax },
    transaction: chargeIn(transactions),
  }
}

function movements(
  { transactions }: PaymentRecords,
  { stripeId }: Stamped,
): Record<'out' | 'back' | 'all', BalanceTransaction[]> {
  const all = transactions.filter(({ sourceId, amount }) => sourceId === stripeId && amount !== 0)
  const [out, back] = [
    all.filter(({ amount }) => amount < 0),
    all.filter(({ amount }) => amount > 0),
  ]
  return { out, back, all }
}

function refundClaims(records: PaymentRecords, refund: Refund): Claim[] {
  const { id, amount, status, stripeId, createdAt: happenedAt } = refund
  const tax = records.isInError ? 0 : refund.tax
  if (refund.origin === 'other') {
    const figures = { repaid: amount, taxReturned: tax }
    return [{ event: id, label: 'Paid back another way', happenedAt, figures }]
  }
  const { out, back } = movements(records, refund)
  const hasLeft =
    out.length > 0 || status === 'succeeded' || (status === 'pending' && !refund.holdup)
  if (!stripeId || !hasLeft) return []

  const figure = records.isInError ? 'errorsReturned' : 'refunds'
  const sent = { [figure]: amount, taxReturned: tax }
  const claims: Claim[] = [
    { event: id, label: 'Refund', happenedAt, stripeId, figures: sent, transaction: out[0] },
  ]
  if (status === 'failed') {
    claims.push({
      event: `${id} failed`,
      label: 'Refund failed',
      happenedAt: refund.updatedAt,
      stripeId,
      figures: { [figure]: -amount, taxReturned: -tax },
      transaction: back[0],
    })
  }
  return claims
}

/** The money can go and return several times. Stripe has the steps, and the shop where they ended. */
function disputeClaims(records: PaymentRecords, dispute: Dispute): Claim[] {
  const { id, amount, stripeId, createdAt, updatedAt } = dispute
  const { out, back, all } = movements(records, dispute)
  const isTaken = dispute.outcome === 'lost' || isHeld(dispute)
  const isShopBehind = (all.at(-1)?.happenedAt ?? '') > (dispute.readAt ?? updatedAt)
  const agree = isTaken === (all.length % 2 === 1)
  const steps = all.length + (agree ? 0 : isShopBehind ? -1 : 1)
  return Array.from({ length: steps }, (_, step) => {
    const returns = step % 2 === 1
    return {
      event: `${id} ${step}`,
      label: returns ? 'Dispute won' : 'Dispute',
      happenedAt: step === 0 ? createdAt : updatedAt,
      stripeId,
      figures: { disputes: returns ? -amount : amount },
      transaction: (returns ? back : out)[Math.floor(step / 2)],
    }
  })
}

function lostTaxClaims(records: PaymentRecords): Claim[] {
  const lost = records.disputes.findLast(({ outcome }) => outcome === 'lost')
  if (!lost || records.isInError) return []
  const { taxReturned, taxRefunded } = booksFrom(records)
  const figures = { taxReturned: taxReturned - taxRefunded }
  const { updatedAt: happenedAt, stripeId } = lost
  return [{ event: 'tax lost', label: 'Dispute lost', happenedAt, stripeId, figures }]
}

/** A transaction that is nothing but a cost, such as for Stripe Tax or for answering a dispute. */
export function feeEntry(transaction: BalanceTransaction): Entry {
  const { id, amount, fee, currency, happenedAt, sourceId: stripeId } = transaction
  const figures = { fees: fee - amount }
  return { event: id, label: 'Fee', happenedAt, currency, stripeId, transactionId: id, figures }
}

/** Everything that has happened to one payment, as the shop's own records have it. */
export function paymentEntries(records: PaymentRecords): Entry[] {
  const claims = [
    paymentClaim(records),
    ...records.refunds.flatMap((refund) => refundClaims(records, refund)),
    ...records.disputes.flatMap((dispute) => disputeClaims(records, dispute)),
    ...lostTaxClaims(records),
  ]
  return [
    ...claims.flatMap((claim) => confirm(claim, records.payment.currency)),
    ...records.transactions.filter(({ amount }) => amount === 0).map(feeEntry),
  ]
}
