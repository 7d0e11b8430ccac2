import type { PayloadRequest } from 'payload'
import { queueJob } from '../../../adapters/job-queue.ts'

export const SETTLE_ORDER = 'settle-order'

/** The request that caused the work usually does it at once; the job is for when it could not. */
const HEAD_START_MS = 3000

/** Has the order's pending business with Stripe done once this transaction is committed. */
export function syncLater(req: PayloadRequest, orderId: string): Promise<void> {
  const startAfter = new Date(Date.now() + HEAD_START_MS)
  return queueJob(req, { name: SETTLE_ORDER }, { orderId }, { startAfter })
}
