import { and, eq, inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, checkouts, disputes, earnings, orders, refunds } from '../../../db-schema.ts'
import { chargeIn, feeEntry, paymentEntries } from '../../../domain/desks/payment-entries.ts'
import { ENTRY_LABELS, PAYOUT_KINDS } from '../../../domain/making/earnings.ts'
import type { PaymentLine } from '../../../domain/payments/payment.ts'
import { isId } from '../../../http/endpoint.ts'
import type { StripeFacts } from '../../payments/checkout/note-fees.ts'
import { findDisputes } from '../../payments/disputes/dispute-store.ts'
import { findRefunds } from '../../payments/refunds/refund-store.ts'
import type { SourcedEntry } from './differences.ts'
import { stripeTransactions } from './tables.ts'

interface Payments {
  entries: SourcedEntry[]
  /** What Stripe has said of those payments that their rows do not hold yet. */
  news: StripeFacts[]
}

async function readPayments(req: PayloadRequest, ids: string[]): Promise<Payments> {
  const found = await database(req)
    .select({ payment: checkouts, orderNumber: orders.number })
    .from(checkouts)
    .innerJoin(orders, eq(orders.id, checkouts.order))
    .where(and(inArray(checkouts.id, ids), inArray(checkouts.status, ['paid', 'surplus'])))
  const paid = found.map(({ payment }) => payment.id)
  const intents = found.flatMap(({ payment }) => payment.paymentIntentId ?? [])
  const given = await findRefunds(req, inArray(refunds.checkout, paid))
  const contested = await findDisputes(req, inArray(disputes.checkout, paid))
  const moved = await database(req)
    .select()
    .from(stripeTransactions)
    .where(inArray(stripeTransactions.paymentIntentId, intents))
    .orderBy(stripeTransactions.happenedAt, stripeTransactions.id)
  const byIntent = Map.groupBy(moved, ({ paymentIntentId }) => paymentIntentId)

  const read: Payments = { entries: [], news: [] }
  for (const { payment, orderNumber } of found) {
    const { id, order: orderId, currency } = payment
    const transactions = byIntent.get(payment.paymentIntentId) ?? []
    const entries = paymentEntries({
      payment: {
        ...payment,
        lines: payment.lines as PaymentLine[],
        paidAt: payment.paidAt ?? payment.createdAt,
      },
      isInError: payment.status === 'surplus',
      refunds: given.filter(({ checkout }) => checkout === id),
      disputes: contested.filter(({ checkout }) => checkout === id),
      transactions,
    })
    const about = { source: id, orderId, orderNumber }
    read.entries.push(...entries.map((entry) => ({ ...entry, ...about })))

    const charge = chargeIn(transactions)
    // A fee in another currency is on the statement, but not beside amounts in this one.
    const fee = payment.amount === 0 ? 0 : charge?.currency === currency ? charge.fee : payment.fee
    const chargeId = charge?.sourceId ?? payment.chargeId
    if (fee !== payment.fee || chargeId !== payment.chargeId) read.news.push({ id, fee, chargeId })
  }
  return read
}

async function readLedger(req: PayloadRequest, ids: string[]): Promise<SourcedEntry[]> {
  const found = await database(req)
    .select({ line: earnings, artistName: artists.name, orderNumber: orders.number })
    .from(earnings)
    .innerJoin(artists, eq(artists.id, earnings.artist))
    .leftJoin(orders, eq(orders.id, earnings.order))
    .where(inArray(earnings.id, ids))
  return found.map(({ line, ...names }) => ({
    ...names,
    source: line.id,
    event: 'line',
    label: ENTRY_LABELS[line.kind],
    happenedAt: line.createdAt,
    currency: line.currency,
    orderId: line.order,
    artistId: line.artist,
    reference: line.reference,
    figures: PAYOUT_KINDS.includes(line.kind)
      ? { payouts: -line.amount }
      : { earnings: line.amount },
  }))
}

async function readAccountFees(req: PayloadRequest, ids: string[]): Promise<SourcedEntry[]> {
  const found = await database(req)
    .select()
    .from(stripeTransactions)
    .where(inArray(stripeTransactions.id, ids))
  return found.map((transaction) => ({ ...feeEntry(transaction), source: transaction.id }))
}

/** The entries that these payments, ledger lines and fees should have by now. */
export async function readSources(req: PayloadRequest, sources: string[]): Promise<Payments> {
  const ours = sources.filter(isId)
  const stripes = sources.filter((source) => !isId(source))
  const { entries, news } = await readPayments(req, ours)
  const others = [...(await readLedger(req, ours)), ...(await readAccountFees(req, stripes))]
  return { entries: [...entries, ...others], news }
}
