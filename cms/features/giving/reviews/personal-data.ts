import { sql } from '@payloadcms/db-postgres'
import { and, eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { reviews } from '../../../db-schema.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'

/** A published review stays, so that the artist keeps their rating, but is nobody's any more. */
export const reviewData: PersonalData = {
  collect: async (req, user) => ({
    reviews: await database(req)
      .select({
        order_id: reviews.order,
        customer_name: reviews.customerName,
        rating: reviews.rating,
        comment: reviews.comment,
        approved: reviews.approved,
        created_at: exportedTime(reviews.createdAt),
      })
      .from(reviews)
      .where(eq(reviews.user, user.id))
      .orderBy(reviews.createdAt),
  }),

  async erase(req, user) {
    const theirs = eq(reviews.user, user.id)
    await database(req)
      .delete(reviews)
      .where(and(theirs, sql`${reviews.approved} is not true`))
    const published = await database(req)
      .update(reviews)
      .set({ customerName: 'A customer', user: null, order: null })
      .where(theirs)
      .returning({ id: reviews.id })
    if (published.length > 0) await raiseContentVersion(req)
  },
}
