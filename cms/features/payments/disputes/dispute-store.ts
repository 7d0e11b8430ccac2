import { eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { StripeDispute } from '../../../adapters/stripe-refunds.ts'
import { disputes } from '../../../db-schema.ts'
import type { Checkout, Dispute } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'

/** Oldest first. */
export function findDisputes(req: PayloadRequest, where: SQL): Promise<Dispute[]> {
  return database(req).select().from(disputes).where(where).orderBy(disputes.createdAt)
}

/** Keeps what Stripe says of a dispute. True if it is new, or its outcome has changed. */
export async function saveDispute(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  { id: stripeId, ...facts }: StripeDispute,
): Promise<boolean> {
  const [before] = await findDisputes(req, eq(disputes.stripeId, stripeId))
  // An older response from Stripe must not reopen it.
  if (before && before.outcome !== 'open' && facts.outcome === 'open') return false

  await database(req)
    .insert(disputes)
    .values({ ...facts, stripeId, order: order.id, checkout: payment.id })
    .onConflictDoUpdate({ target: disputes.stripeId, set: facts })
  return before?.outcome !== facts.outcome
}
