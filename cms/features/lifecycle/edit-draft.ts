import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../adapters/job-queue.ts'
import { orders } from '../../db-schema.ts'
import type { Draft, SavedDraft } from '../../domain/orders/draft.ts'
import { saveDraft } from '../accounts/drafts/save-draft.ts'
import { currentLogin } from '../accounts/login/logins.ts'
import { findOrders } from '../orders/record/order-store.ts'
import { checkoutsOf } from '../payments/checkout/checkout-store.ts'
import { closeCheckouts } from './stripe/close-checkouts.ts'
import { editsOf, unpaidOrdersOf } from './unpaid-orders.ts'

/** The customer writes. If the draft has an unpaid order, its payment page no longer matches it. */
export async function editDraft(req: PayloadRequest, sent: Draft): Promise<SavedDraft> {
  const { id: login, user } = currentLogin(req)
  const saved = await saveDraft(req, user.id, sent, login)
  if (!saved.draft) return saved
  for (const order of await unpaidOrdersOf(req, user.id, saved.draft.id)) {
    if ((await editsOf(req, order)) && (await checkoutsOf(req, order.id, 'open')).length > 0)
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
