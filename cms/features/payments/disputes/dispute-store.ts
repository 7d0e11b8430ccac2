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

export function needsResponse({ stage }: Pick<StripeDispute, 'stage'>): boolean {
  return stage.endsWith('needs response')
}

/**
 * Keeps what Stripe said of a dispute at `readAt`. True if that is news for the admins: the dispute
 * is new, its outcome has changed, or it needs another response.
 */
export async function saveDispute(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  { id: stripeId, ...stated }: StripeDispute,
  readAt: Date,
): Promise<boolean> {
  const [before] = await findDisputes(req, eq(disputes.stripeId, stripeId))
  // A dispute can move in any direction, so only the time tells an older response from a newer one.
  if (before?.readAt && new Date(before.readAt) > readAt) return false

  const facts = { ...stated, readAt: readAt.toISOString() }
  await database(req)
    .insert(disputes)
    .values({ ...facts, stripeId, order: order.id, checkout: payment.id })
    .onConflictDoUpdate({ target: disputes.stripeId, set: facts })
  return before?.outcome !== facts.outcome || (before.stage !== facts.stage && needsResponse(facts))
}
