import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { createRefund } from '../../../adapters/stripe-refunds.ts'
import { isRefusedByStripe, StripeFailure } from '../../../adapters/stripe.ts'
import { refunds } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Refund } from '../../../payload-types.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { readCheckout } from '../../payments/checkout/checkout-store.ts'
import { changeRefund, findRefunds, readRefund } from '../../payments/refunds/refund-store.ts'
import { reportFailedRefund } from '../../payments/refunds/report-failed-refund.ts'
import { confirmRefunds } from '../confirm-refund.ts'
import { closeCheckouts } from './close-checkouts.ts'
import { refreshPayment } from './refresh-payment.ts'

function recordRefusal(
  outer: PayloadRequest,
  { id, order }: Refund,
  refusal: StripeFailure,
): Promise<void> {
  return withLockedOrder(outer, idOf(order), async (req, locked) => {
    const refund = await readRefund(req, id)
    if (refund.status !== 'requested') return
    if (refusal.code === 'charge_already_refunded') {
      await changeRefund(req, locked, refund, { status: 'unneeded' })
      return
    }
    const failed = await changeRefund(req, locked, refund, {
      status: 'failed',
      failure: refusal.message,
    })
    await reportFailedRefund(req, locked, failed, refund.origin === 'cancellation')
  })
}

async function sendRefund(outer: PayloadRequest, owed: Refund): Promise<void> {
  const payment = await readCheckout(outer, idOf(owed.checkout))
  try {
    // An earlier try may have got through, longer ago than Stripe remembers its idempotency key.
    await refreshPayment(outer, payment)
    if ((await readRefund(outer, owed.id)).status !== 'requested') return

    const amount = owed.takesTheRest ? undefined : owed.amount
    const made = await createRefund(owed.id, payment.paymentIntentId ?? '', amount)
    await withLockedOrder(outer, idOf(owed.order), (req, order) =>
      confirmRefunds(req, order, payment, [made]),
    )
  } catch (error) {
    if (!isRefusedByStripe(error)) throw error
    await recordRefusal(outer, owed, error)
  }
}

/** Does at Stripe what the shop has decided: sends owed refunds, and closes needless checkouts. */
export async function syncWithStripe(req: PayloadRequest, orderId: string): Promise<void> {
  if ((await readOrder(req, orderId)).status !== 'pending') await closeCheckouts(req, orderId)
  // Oldest first, so that one which takes the rest leaves the earlier ones their share.
  const owed = await findRefunds(
    req,
    and(eq(refunds.order, orderId), eq(refunds.status, 'requested')),
  )
  for (const refund of owed) await sendRefund(req, refund)
}

export const syncWithStripeJob: QueuedJob<'settle-order'> = {
  name: 'settle-order',
  concurrency: 2,
  run: (req, { orderId }) => syncWithStripe(req, orderId),
}
