import { and, eq, inArray, ne, type SQL, sum } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { checkouts, refunds } from '../../../db-schema.ts'
import { isRefunded } from '../../../domain/payments/books.ts'
import { taxGoingBack } from '../../../domain/payments/payment.ts'
import { sumOf } from '../../../domain/values/money.ts'
import type { Checkout, Refund } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { changeDebt } from '../checkout/checkout-store.ts'

type RefundValues = Omit<typeof refunds.$inferInsert, 'id' | 'order' | 'checkout'>

/** Oldest first. */
export function findRefunds(req: PayloadRequest, where: SQL | undefined): Promise<Refund[]> {
  return database(req).select().from(refunds).where(where).orderBy(refunds.createdAt)
}

export function readRefund(req: PayloadRequest, id: string): Promise<Refund> {
  return onlyRow(findRefunds(req, eq(refunds.id, id)))
}

/** By order: the part of its `amountRefunded` that Stripe has yet to complete. */
export async function pendingRefundsOf(
  req: PayloadRequest,
  orderIds: string[],
): Promise<Map<string, number>> {
  const isPurchase = and(eq(checkouts.status, 'paid'), ne(checkouts.kind, 'tip'))
  const sums = await database(req)
    .select({ order: refunds.order, amount: sum(refunds.amount).mapWith(Number) })
    .from(refunds)
    .innerJoin(checkouts, eq(checkouts.id, refunds.checkout))
    .where(and(eq(refunds.status, 'pending'), inArray(refunds.order, orderIds), isPurchase))
    .groupBy(refunds.order)
  return new Map(sums.map(({ order, amount }) => [order, amount]))
}

/** The tax in a refund that is accepted now. */
export async function taxInRefund(
  req: PayloadRequest,
  payment: Checkout,
  amount: number,
): Promise<number> {
  if (payment.tax === 0) return 0
  const earlier = (await findRefunds(req, eq(refunds.checkout, payment.id))).filter(isRefunded)
  const tax = earlier.reduce((sum, refund) => sum + refund.tax, 0)
  return taxGoingBack(payment, { amount: sumOf(earlier), tax }, amount)
}

/** Whatever goes back counts first against what the customer is already owed. */
export async function addRefund(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  values: RefundValues,
): Promise<Refund> {
  // A late rush fee and a surcharge are owed on top of anything else.
  if (values.origin !== 'shop' && values.origin !== 'surcharge')
    await changeDebt(req, order, payment, -values.amount)
  const row = { ...values, order: order.id, checkout: payment.id }
  return onlyRow(database(req).insert(refunds).values(row).returning())
}

export function changeRefund(
  req: PayloadRequest,
  order: LockedOrder,
  { id }: Refund,
  changes: Partial<RefundValues>,
): Promise<Refund> {
  const isThisOne = and(eq(refunds.id, id), eq(refunds.order, order.id))
  return onlyRow(database(req).update(refunds).set(changes).where(isThisOne).returning())
}
