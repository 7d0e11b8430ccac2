import type { PayloadRequest } from 'payload'
import { queueJob } from '../../../adapters/job-queue.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'

/** The request that caused the work usually does it at once; the job is for when it could not. */
const HEAD_START_MS = 3000

/** Has `sync-with-stripe.ts` do what waits for Stripe, once this is committed. */
export function syncLater(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const startAfter = new Date(Date.now() + HEAD_START_MS)
  return queueJob(req, 'settle-order', { orderId: order.id }, { startAfter })
}
