import type { PayloadRequest } from 'payload'
import { Refusal } from '../../http/refusal.ts'
import { dropDraft } from '../accounts/drafts/draft-store.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { cancelOrder } from './cancel.ts'
import { makeSureUnpaid } from './stripe/close-checkouts.ts'
import { unpaidOrdersOf } from './unpaid-orders.ts'

/** The customer gives up an unfinished song, and with it its unpaid order. */
export async function discardDraft(
  outer: PayloadRequest,
  userId: string,
  id: string,
): Promise<void> {
  for (const unpaid of await unpaidOrdersOf(outer, userId, id)) {
    await makeSureUnpaid(outer, unpaid)
    await withLockedOrder(outer, unpaid.id, async (req, order) => {
      if (order.paidAt)
        throw new Refusal(409, 'This order has already been paid.', { code: 'already_paid' })
      if (order.status === 'pending')
        await cancelOrder(req, order, { actor: 'customer', summary: 'Order discarded' })
    })
  }
  await dropDraft(outer, userId, id)
}
