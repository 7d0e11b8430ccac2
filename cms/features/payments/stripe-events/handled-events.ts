import { inArray, lt } from '@payloadcms/db-postgres/drizzle'
import { pgTable, text, timestamp } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'

/** Longer than Stripe keeps an event, so none can come back once it is forgotten. */
const KEEP_MS = 35 * 86_400_000

export const stripeEvents = pgTable('stripe_events', {
  id: text('id').primaryKey(),
  handledAt: timestamp('handled_at', { withTimezone: true }).notNull().defaultNow(),
})

/** True for the first caller alone. */
export async function markHandled(req: PayloadRequest, id: string): Promise<boolean> {
  const added = await database(req)
    .insert(stripeEvents)
    .values({ id })
    .onConflictDoNothing()
    .returning()
  return added.length > 0
}

export async function withoutHandled<Event extends { id: string }>(
  req: PayloadRequest,
  events: Event[],
): Promise<Event[]> {
  const handled = new Set<string>()
  // A query takes a limited number of values.
  for (let start = 0; start < events.length; start += 1000) {
    const ids = events.slice(start, start + 1000).map(({ id }) => id)
    const rows = await database(req)
      .select()
      .from(stripeEvents)
      .where(inArray(stripeEvents.id, ids))
    for (const { id } of rows) handled.add(id)
  }
  return events.filter(({ id }) => !handled.has(id))
}

export async function forgetOldEvents(req: PayloadRequest): Promise<void> {
  await database(req)
    .delete(stripeEvents)
    .where(lt(stripeEvents.handledAt, new Date(Date.now() - KEEP_MS)))
}
