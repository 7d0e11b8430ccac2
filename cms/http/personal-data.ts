import { sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { User } from '../payload-types.ts'

/** What one feature keeps about a person. Add it to the list in `steps.ts`. */
export interface PersonalData {
  /** Its sections of their download. Plain SQL names exactly the columns that are handed out. */
  collect?(req: PayloadRequest, user: User): Promise<Record<string, unknown>>
  /** Runs in the deletion's transaction, and may refuse it. Left out if the rows go with the user's. */
  erase?(req: PayloadRequest, user: User): Promise<void>
  /** For records that name the person by address, when that changes. */
  followAddress?(req: PayloadRequest, from: string, to: string): Promise<void>
}

/** For `where order_id in …`. Orders keep their customer until every step has run. */
export function ordersOf(user: User): SQL {
  return sql`(select id from orders where user_id = ${user.id})`
}
