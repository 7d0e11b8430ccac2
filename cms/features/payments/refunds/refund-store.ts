import { and, eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { refunds } from '../../../db-schema.ts'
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

/** Whether Stripe counts this refund against the payment. */
export function isRefunded({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded'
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
