import { and, eq, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database, onlyRow, prepared } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { inCurrency } from '../../../http/in-currency.ts'
import {
  inTransaction,
  type Locked,
  lockName,
  requireTransaction,
} from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { orderNotFound } from './order-access.ts'

/** An order whose row this transaction holds. Whatever changes an order or its records asks for one. */
export type LockedOrder = Locked<Order>

export type OrderChanges = Partial<Omit<typeof orders.$inferInsert & Order, 'id' | 'status'>>

/** The changes by which an unpaid order gives up its place in an artist's queue. */
export const NO_HOLD = { heldArtist: null, heldUntil: null } satisfies OrderChanges

/** As stored: relations are ids, and no access rule applies. */
export async function findOrders(
  req: PayloadRequest,
  where: SQL | undefined,
  orderBy: SQL | PgColumn = orders.createdAt,
): Promise<Order[]> {
  return (await database(req).select().from(orders).where(where).orderBy(orderBy)) as Order[]
}

const hasId = eq(orders.id, sql.placeholder('id'))
const orderById = prepared((db) => db.select().from(orders).where(hasId))
const lockById = prepared((db) => db.select().from(orders).where(hasId).for('no key update'))

export async function readOrder(req: PayloadRequest, id: string): Promise<Order> {
  const [order] = (await orderById(req, { id })) as Order[]
  if (!order) throw orderNotFound()
  return order
}

const unpaidByRecipient = prepared((db) =>
  db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.user, sql.placeholder('userId')),
        eq(orders.status, 'pending'),
        eq(orders.recipientName, sql.placeholder('recipientName')),
      ),
    )
    .orderBy(orders.createdAt),
)

export async function unpaidOrdersFor(
  req: PayloadRequest,
  userId: string,
  recipientName: string,
): Promise<Order[]> {
  return (await unpaidByRecipient(req, { userId, recipientName })) as Order[]
}

/** Holds the matching orders until the transaction ends. Always in one order, against deadlocks. */
export async function lockOrders(
  req: PayloadRequest,
  where: SQL | undefined,
): Promise<LockedOrder[]> {
  requireTransaction(req)
  // NO KEY lets others insert rows that refer to these, which would otherwise deadlock.
  const locking = database(req).select().from(orders).where(where).orderBy(orders.id)
  return (await locking.for('no key update')) as LockedOrder[]
}

/** Runs `work` in a transaction that holds the order's row. */
export function withLockedOrder<Result>(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: LockedOrder) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (req) => {
    const [order] = (await lockById(req, { id })) as LockedOrder[]
    if (!order) throw orderNotFound()
    return inCurrency(order.currency, () => work(req, order))
  })
}

/** The same for a timer, whose order may be gone: demo orders can be removed while timers wait. */
export function withOrderIfAny(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: LockedOrder) => Promise<void>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const [order] = (await lockById(req, { id })) as LockedOrder[]
    if (order) await inCurrency(order.currency, () => work(req, order))
  })
}

/** Writes only the given fields, and gives the order as it is now. For the status, see `move-order.ts`. */
export async function changeOrder(
  req: PayloadRequest,
  order: LockedOrder,
  changes: OrderChanges,
): Promise<LockedOrder> {
  const update = database(req).update(orders).set(changes).where(eq(orders.id, order.id))
  return (await onlyRow(update.returning())) as LockedOrder
}

/** Keeps this customer from placing another order until the transaction ends. */
export function lockOrdering(req: PayloadRequest, userId: string): Promise<void> {
  return lockName(req, `orders of ${userId}`)
}
