import { eq } from 'drizzle-orm'
import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../adapters/job-queue.ts'
import { orders } from '../../db-schema.ts'
import { isAnotherSong } from '../../domain/orders/another-song.ts'
import type { Draft, SavedDraft } from '../../domain/orders/draft.ts'
import type { Order } from '../../payload-types.ts'
import { saveDraft } from '../accounts/drafts/save-draft.ts'
import { currentLogin } from '../accounts/login/logins.ts'
import { changeOrder, findOrders, withLockedOrder } from '../orders/record/order-store.ts'
import { checkoutsOf } from '../payments/checkout/checkout-store.ts'
import { closeCheckouts } from './stripe/close-checkouts.ts'
import { editsOf, unpaidOrdersOf } from './unpaid-orders.ts'

/** Its draft has become another song. From now on the order is a draft of its own, and keeps its story. */
export function partFromDraft(outer: PayloadRequest, { id }: Order): Promise<void> {
  return withLockedOrder(outer, id, async (req, order) => {
    if (order.status === 'pending') await changeOrder(req, order, { draftId: crypto.randomUUID() })
  })
}

/** The customer writes. If the draft has an unpaid order, its payment page no longer matches it. */
export async function editDraft(req: PayloadRequest, sent: Draft): Promise<SavedDraft> {
  const { id: login, user } = currentLogin(req)
  const saved = await saveDraft(req, user.id, sent, login)
  if (!saved.draft) return saved
  for (const order of await unpaidOrdersOf(req, user.id, saved.draft.id)) {
    if (!(await editsOf(req, order))) continue
    if (isAnotherSong(order, saved.draft)) await partFromDraft(req, order)
    else if ((await checkoutsOf(req, order.id, 'open')).length > 0)
      await queueJob(req, 'close-edited-checkout', { orderId: order.id })
  }
  return saved
}

/** A tab that still shows Stripe's page must not take money for the old words. */
export const closeEditedCheckout: QueuedJob<'close-edited-checkout'> = {
  name: 'close-edited-checkout',
  async run(req, { orderId }) {
    const [order] = await findOrders(req, eq(orders.id, orderId))
    if (order && (await editsOf(req, order))) await closeCheckouts(req, orderId)
  },
}
