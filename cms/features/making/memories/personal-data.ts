import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'

export const memoryData: PersonalData = {
  collect: async (req, user) => ({
    memories: await query(
      req,
      sql`select order_id, author, text, chosen, created_at from memories
        where order_id in ${ordersOf(user)} order by created_at`,
    ),
  }),

  async erase(req, user) {
    await query(req, sql`delete from memory_links where order_id in ${ordersOf(user)}`)
    await query(req, sql`delete from memories where order_id in ${ordersOf(user)}`)
  },
}
