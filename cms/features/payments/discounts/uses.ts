import { and, eq, inArray, isNotNull, ne, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { checkouts, discounts, orders } from '../../../db-schema.ts'
import type { DiscountUses } from '../../../domain/catalogue/discount.ts'
import type { Checkout } from '../../../payload-types.ts'

// A use is a checkout that names the code. So it is held exactly as long as its page can be paid,
// and there is no counter that could drift.

/** Leaves out the open pages of `exceptUser`, who can give them up. */
export function countUses(
  req: PayloadRequest,
  discountId: string,
  exceptUser?: string | null,
): Promise<Omit<DiscountUses, 'season'>> {
  const isOthers = exceptUser ? sql`${orders.user} is distinct from ${exceptUser}` : undefined
  return onlyRow(
    database(req)
      .select({
        paid: sql<number>`count(*) filter (where ${eq(checkouts.status, 'paid')})::int`,
        held: sql<number>`count(*) filter (where ${and(eq(checkouts.status, 'open'), isOthers)})::int`,
      })
      .from(checkouts)
      .innerJoin(orders, eq(orders.id, checkouts.order))
      .where(eq(checkouts.discountId, discountId)),
  )
}

/** An order that was cancelled was never theirs to keep, and does not count. */
export async function hasOrdered(req: PayloadRequest, userId: string): Promise<boolean> {
  const stands = inArray(orders.status, ['paid', 'in_progress', 'completed'])
  return (await database(req).$count(orders, and(eq(orders.user, userId), stands))) > 0
}

/** The buyer's open pages that have a code, apart from one order's. */
export async function otherOpenPages(
  req: PayloadRequest,
  userId: string,
  orderId: string,
): Promise<{ checkout: Checkout; firstOrderOnly: boolean | null }[]> {
  const found = await database(req)
    .select({ checkout: checkouts, firstOrderOnly: discounts.firstOrderOnly })
    .from(checkouts)
    .innerJoin(orders, eq(orders.id, checkouts.order))
    .leftJoin(discounts, sql`${discounts.id}::text = ${checkouts.discountId}`)
    .where(
      and(
        eq(orders.user, userId),
        ne(orders.id, orderId),
        eq(checkouts.status, 'open'),
        isNotNull(checkouts.discountId),
      ),
    )
  return found.map((row) => ({ ...row, checkout: row.checkout as Checkout }))
}
