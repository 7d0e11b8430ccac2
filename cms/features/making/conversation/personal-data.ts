import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'

/** All that was said and sent about their orders, by anyone: messages, revisions and parcels. */
export const conversationData: PersonalData = {
  collect: async (req, user) => ({
    messages: await query(
      req,
      sql`select order_id, author, author_name, text, created_at from order_messages
        where order_id in ${ordersOf(user)} order by order_id, position`,
    ),
    revisions: await query(
      req,
      sql`select order_id, text, at_seconds, created_at, closed_at from revisions
        where order_id in ${ordersOf(user)} order by created_at`,
    ),
    parcels: await query(
      req,
      sql`select order_id, carrier, tracking_number, shipped_at from parcels
        where order_id in ${ordersOf(user)} order by created_at`,
    ),
  }),

  async erase(req, user) {
    for (const table of ['order_messages', 'revisions', 'parcels']) {
      await query(
        req,
        sql`delete from ${sql.identifier(table)} where order_id in ${ordersOf(user)}`,
      )
    }
  },
}
