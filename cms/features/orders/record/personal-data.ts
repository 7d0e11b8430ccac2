import { sql } from '@payloadcms/db-postgres'
import { and, eq, not, or } from '@payloadcms/db-postgres/drizzle'
import { database, subquery } from '../../../adapters/database.ts'
import { order_events, orders } from '../../../db-schema.ts'
import { partsOf } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf, type PersonalData } from '../../../http/personal-data.ts'
import { lockOrdering, lockOrders, type OrderChanges } from './order-store.ts'

const { order, createdAt, summary, sequence, internal } = order_events
const history = subquery
  .select({
    entries: sql`json_agg(json_build_object('at', ${createdAt}, 'event', ${summary}) order by ${sequence})`,
  })
  .from(order_events)
  .where(and(eq(order, orders.id), not(internal)))

const EXPORTED = {
  id: orders.id,
  number: orders.number,
  status: orders.status,
  created_at: exportedTime(orders.createdAt),
  recipient_name: orders.recipientName,
  occasion: orders.occasion,
  occasion_name: orders.occasionName,
  genre: orders.genre,
  language: orders.language,
  story: orders.story,
  key_moments: orders.keyMoments,
  package: orders.package,
  lines: orders.lines,
  total_cents: orders.totalPrice,
  paid_cents: orders.amountPaid,
  refunded_cents: orders.amountRefunded,
  paid_at: exportedTime(orders.paidAt),
  payment_card: orders.paymentCard,
  promotion_code: orders.promotionCode,
  shipping_address: orders.shippingAddress,
  earlier_parcels: orders.earlierParcels,
  needed_by: orders.neededBy,
  no_hurry: orders.noHurry,
  time_zone: orders.timeZone,
  came_from: orders.source,
  due_at: exportedTime(orders.dueAt),
  delivered_at: exportedTime(orders.deliveredAt),
  downloaded_at: exportedTime(orders.downloadedAt),
  history: sql`${history}`,
}

const ERASED = {
  recipientName: 'Deleted account',
  story: 'Deleted with the account.',
  keyMoments: null,
  occasionName: null,
  wishes: null,
  shippingAddress: null,
  paymentCard: null,
  notes: null,
  neededBy: null,
  revisionsThrough: null,
  earlierParcels: null,
  timeZone: null,
  sampleConsentAt: null,
  source: null,
  draftId: null,
  choicesHash: null,
} satisfies OrderChanges

/** The order stays as the record of a sale. What it said about people goes. */
export const orderData: PersonalData = {
  collect: async (req, user) => ({
    orders: await database(req)
      .select(EXPORTED)
      .from(orders)
      .where(eq(orders.user, user.id))
      .orderBy(orders.createdAt),
  }),

  // A new order or a payment thus lands either before the deletion's checks or after its end.
  async lock(req, user) {
    await lockOrdering(req, user.id)
    const others = partsOf(req.payload, 'personalData').map((data) => data.orders?.(user))
    await lockOrders(req, or(eq(orders.user, user.id), ...others))
  },

  async erase(req, user) {
    await database(req).update(orders).set(ERASED).where(eq(orders.user, user.id))
    await database(req).update(order_events).set({ note: null }).where(inOrdersOf(user, order))
    await database(req)
      .update(order_events)
      .set({ summary: 'Needed-by date changed' })
      .where(and(inOrdersOf(user, order), eq(order_events.type, 'needed-by')))
  },
}
