import { eq, inArray, sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { subquery } from '../adapters/database.ts'
import { settings } from '../adapters/settings.ts'
import { orders } from '../db-schema.ts'
import type { User } from '../payload-types.ts'

/** What one feature keeps about a person. It touches only that feature's tables. */
export interface PersonalData {
  /** Its sections of their export. The query names exactly the columns that are handed out. */
  collect?(req: PayloadRequest, user: User): Promise<Record<string, unknown>>
  /** A condition for the orders that it changes beside the person's own, to be locked with those. */
  orders?(user: User): SQL
  /** Runs first in a deletion, before the account's row is locked against all other use. */
  lock?(req: PayloadRequest, user: User): Promise<void>
  /** Runs before any feature's `erase`, while all is still known, and may refuse the deletion. */
  checkErasable?(req: PayloadRequest, user: User): Promise<void>
  /** Runs in the deletion's transaction. Left out if the rows go with the user's. */
  erase?(req: PayloadRequest, user: User): Promise<void>
  /** For records that name the person by address, when that changes. */
  followAddress?(req: PayloadRequest, from: string, to: string): Promise<void>
}

/** Matches rows about the person's orders, which keep their customer until every step has run. */
export function inOrdersOf(user: User, orderId: PgColumn): SQL {
  const theirs = subquery.select({ id: orders.id }).from(orders).where(eq(orders.user, user.id))
  return inArray(orderId, theirs)
}

/** The export gives times as PostgreSQL prints them, such as `2027-02-14 09:30:00+00`. */
export function exportedTime(column: PgColumn): SQL<string | null> {
  return sql`${column}`
}

/** An address of the shop with a column's value in it, such as a download link. */
export function exportedLink(before: string, column: PgColumn, after = ''): SQL<string | null> {
  return sql`${settings().shopUrl + before} || ${column} || ${after}`
}
