import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'

/** A published review stays, so that the artist keeps their rating, but is nobody's any more. */
export const reviewData: PersonalData = {
  collect: async (req, user) => ({
    reviews: await query(
      req,
      sql`select order_id, customer_name, rating::int, comment, approved, created_at from reviews
        where user_id = ${user.id} order by created_at`,
    ),
  }),

  async erase(req, user) {
    await query(req, sql`delete from reviews where user_id = ${user.id} and approved is not true`)
    const published = await query(
      req,
      sql`update reviews set customer_name = 'A customer', user_id = null, order_id = null
        where user_id = ${user.id} returning id`,
    )
    if (published.length > 0) await raiseContentVersion(req)
  },
}
