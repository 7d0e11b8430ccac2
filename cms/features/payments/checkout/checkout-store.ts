import { and, eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Checkout } from '../../../payload-types.ts'
import { type LockedOrder, withLockedOrder } from '../../orders/record/order-store.ts'

type CheckoutValues = Omit<typeof checkouts.$inferInsert & Partial<Checkout>, 'id' | 'order'>

/** Oldest first. */
export async function findCheckouts(
  req: PayloadRequest,
  where: SQL | undefined,
): Promise<Checkout[]> {
  const found = database(req).select().from(checkouts).where(where).orderBy(checkouts.createdAt)
  return (await found) as Checkout[]
}

export function readCheckout(req: PayloadRequest, id: string): Promise<Checkout> {
  return onlyRow(findCheckouts(req, eq(checkouts.id, id)))
}

export function checkoutsOf(
  req: PayloadRequest,
  orderId: string,
  status: Checkout['status'],
): Promise<Checkout[]> {
  return findCheckouts(req, and(eq(checkouts.order, orderId), eq(checkouts.status, status)))
}

export function isPaid({ status }: Checkout): boolean {
  return status === 'paid' || status === 'surplus'
}

export async function addCheckout(
  req: PayloadRequest,
  order: LockedOrder,
  values: CheckoutValues,
): Promise<Checkout> {
  const insert = database(req)
    .insert(checkouts)
    .values({ ...values, order: order.id })
  return (await onlyRow(insert.returning())) as Checkout
}

export async function changeCheckout(
  req: PayloadRequest,
  order: LockedOrder,
  { id }: Checkout,
  changes: Partial<CheckoutValues>,
): Promise<Checkout> {
  const update = database(req)
    .update(checkouts)
    .set(changes)
    .where(and(eq(checkouts.id, id), eq(checkouts.order, order.id)))
  return (await onlyRow(update.returning())) as Checkout
}

/** Closes it in the shop alone, unless it has changed since it was read. */
export function giveUpCheckout(outer: PayloadRequest, seen: Checkout): Promise<void> {
  return withLockedOrder(outer, idOf(seen.order), async (req, order) => {
    const checkout = await readCheckout(req, seen.id)
    if (checkout.status !== 'open' || checkout.sessionId !== seen.sessionId) return
    await changeCheckout(req, order, checkout, { status: 'closed', request: null })
  })
}
