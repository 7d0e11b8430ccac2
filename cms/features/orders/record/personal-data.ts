import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'

/** The order stays as the record of a sale. What it said about people goes. */
export const orderData: PersonalData = {
  collect: async (req, user) => ({
    orders: await query(
      req,
      sql`select id, number, status, created_at, recipient_name, occasion, occasion_name, genre, story,
          key_moments, package, lines, total_price::int as total_cents, amount_paid::int as paid_cents,
          amount_refunded::int as refunded_cents, paid_at, payment_card, promotion_code,
          shipping_address, needed_by, due_at, delivered_at, downloaded_at,
          (select json_agg(json_build_object('at', created_at, 'event', summary) order by sequence)
            from order_events where order_id = orders.id and not internal) as history
        from orders where user_id = ${user.id} order by created_at`,
    ),
  }),

  async erase(req, user) {
    // Locked, so that a payment lands either before this check or after the deletion.
    const orders = await query<Pick<Order, 'number' | 'status'>>(
      req,
      sql`select number, status from orders where user_id = ${user.id} order by id for no key update`,
    )
    const open = orders.find(({ status }) => OPEN_STATUSES.includes(status))
    if (open) {
      const message = `Order ${open.number} is paid and not yet delivered. The account can be deleted once it is delivered or refunded.`
      throw new Refusal(409, message, { code: 'open_order' })
    }
    await query(
      req,
      sql`update orders set recipient_name = 'Deleted account', story = 'Deleted with the account.',
          key_moments = null, occasion_name = null, shipping_address = null, payment_card = null,
          notes = null, needed_by = null, draft_id = null, choices_hash = null, updated_at = now()
        where user_id = ${user.id}`,
    )
    await query(req, sql`update order_events set note = null where order_id in ${ordersOf(user)}`)
  },
}
