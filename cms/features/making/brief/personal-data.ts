import { sql } from '@payloadcms/db-postgres'
import { and, eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { exportedTime, inOrdersOf, type PersonalData } from '../../../http/personal-data.ts'
import { briefCorrections } from './corrections-table.ts'

const { orderId, changes, createdAt } = briefCorrections

/** The wishes are a field of the order, and are erased with its other words. */
export const briefData: PersonalData = {
  collect: async (req, user) => ({
    wishes: await database(req)
      .select({ order_id: orders.id, wishes: orders.wishes })
      .from(orders)
      .where(and(eq(orders.user, user.id), sql`jsonb_typeof(${orders.wishes}) = 'object'`))
      .orderBy(orders.createdAt),
    brief_corrections: await database(req)
      .select({ order_id: orderId, changes, created_at: exportedTime(createdAt) })
      .from(briefCorrections)
      .where(inOrdersOf(user, orderId))
      .orderBy(createdAt),
  }),

  async erase(req, user) {
    await database(req).delete(briefCorrections).where(inOrdersOf(user, orderId))
  },
}
