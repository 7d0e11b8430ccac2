import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { settings } from '../../../adapters/settings.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'
import { dropRecordings } from '../../accounts/name-recordings/drop-recordings.ts'

export const briefData: PersonalData = {
  collect: async (req, user) => ({
    wishes: await query(
      req,
      sql`select id as order_id, wishes from orders
        where user_id = ${user.id} and jsonb_typeof(wishes) = 'object' order by created_at`,
    ),
    name_recordings: await query(
      req,
      sql`select created_at, ${settings().shopUrl} || '/api/name-recordings/' || id || '/audio' as download
        from name_recordings where user_id = ${user.id} order by created_at`,
    ),
    brief_corrections: await query(
      req,
      sql`select order_id, changes, created_at from brief_corrections
        where order_id in ${ordersOf(user)} order by created_at`,
    ),
  }),

  async erase(req, user) {
    await query(req, sql`update orders set wishes = null where user_id = ${user.id}`)
    await query(req, sql`delete from brief_corrections where order_id in ${ordersOf(user)}`)
    await dropRecordings(req, sql`user_id = ${user.id}`)
  },
}
