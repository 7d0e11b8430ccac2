import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'
import { cancelOrder } from '../../lifecycle/cancel.ts'
import { readOrder } from '../../orders/record/order-store.ts'

export const paymentData: PersonalData = {
  collect: async (req, user) => ({
    refunds: await query(
      req,
      sql`select order_id, amount::int as cents, status, created_at from refunds
        where order_id in ${ordersOf(user)} order by created_at`,
    ),
  }),

  async erase(req, user) {
    // Cancelling closes the page at Stripe, so nobody can pay for a story that is gone.
    const unpaid = sql`select id from orders where user_id = ${user.id} and status = 'pending'`
    for (const { id } of await query<{ id: string }>(req, unpaid)) {
      const summary = 'Cancelled, because the account was deleted'
      await cancelOrder(req, await readOrder(req, id), { actor: 'shop', summary })
    }
    const theirs = sql`order_id in ${ordersOf(user)}`
    await query(req, sql`update checkouts set card = null, request = null where ${theirs}`)
    await query(
      req,
      sql`update refunds set reason = 'Deleted with the account.', message = null where ${theirs}`,
    )
  },
}
