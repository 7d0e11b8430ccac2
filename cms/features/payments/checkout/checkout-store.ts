import { sql } from '@payloadcms/db-postgres'
import { and, eq, inArray, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow, prepared } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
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

const checkoutById = prepared((db) =>
  db
    .select()
    .from(checkouts)
    .where(eq(checkouts.id, sql.placeholder('id'))),
)

export async function readCheckout(req: PayloadRequest, id: string): Promise<Checkout> {
  return (await onlyRow(checkoutById(req, { id }))) as Checkout
}

export async function findCheckout(req: PayloadRequest, id: string): Promise<Checkout | undefined> {
  return (await checkoutById(req, { id }))[0] as Checkout | undefined
}

const checkoutBySession = prepared((db) =>
  db
    .select()
    .from(checkouts)
    .where(eq(checkouts.sessionId, sql.placeholder('sessionId'))),
)

export async function checkoutOfSession(
  req: PayloadRequest,
  sessionId: string,
): Promise<Checkout | undefined> {
  return (await checkoutBySession(req, { sessionId }))[0] as Checkout | undefined
}

const checkoutsByStatus = prepared((db) =>
  db
    .select()
    .from(checkouts)
    .where(
      and(
        eq(checkouts.order, sql.placeholder('orderId')),
        eq(checkouts.status, sql.placeholder('status')),
      ),
    )
    .orderBy(checkouts.createdAt),
)

/** Oldest first. */
export async function checkoutsOf(
  req: PayloadRequest,
  orderId: string,
  status: Checkout['status'],
): Promise<Checkout[]> {
  return (await checkoutsByStatus(req, { orderId, status })) as Checkout[]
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

const paymentsByOrder = prepared((db) =>
  db
    .select()
    .from(checkouts)
    .where(
      and(
        eq(checkouts.order, sql.placeholder('orderId')),
        inArray(checkouts.status, ['paid', 'surplus']),
      ),
    )
    .orderBy(checkouts.paidAt, checkouts.createdAt),
)

/** Every payment that Stripe took for the order, those made in error too, in the order of payment. */
export async function paymentsOf(req: PayloadRequest, orderId: string): Promise<Checkout[]> {
  return (await paymentsByOrder(req, { orderId })) as Checkout[]
}

export const isBeingConfirmed = and(eq(checkouts.status, 'open'), eq(checkouts.confirming, true))

/** The ids of those orders that may have been paid, though Stripe has not said so yet. */
export async function awaitingConfirmation(
  req: PayloadRequest,
  orders: Order[],
): Promise<Set<string>> {
  const ids = orders.filter(({ status }) => status === 'pending').map(({ id }) => id)
  if (ids.length === 0) return new Set()
  const found = await findCheckouts(req, and(inArray(checkouts.order, ids), isBeingConfirmed))
  return new Set(found.map(({ order }) => idOf(order)))
}

/** Raises or lowers what should go back of a payment, within what was paid. */
export async function changeDebt(
  req: PayloadRequest,
  order: LockedOrder,
  { id }: Pick<Checkout, 'id'>,
  by: number,
): Promise<void> {
  await database(req)
    .update(checkouts)
    .set({ debt: sql`least(greatest(${checkouts.debt} + ${by}, 0), ${checkouts.amount})` })
    .where(and(eq(checkouts.id, id), eq(checkouts.order, order.id)))
}
