import type { PayloadRequest } from 'payload'
import { changeRow, findRows } from '../../../adapters/flat-rows.ts'
import type { Job } from '../../../adapters/job-queue.ts'
import { createRefund } from '../../../adapters/stripe-refunds.ts'
import { isRefusedByStripe, StripeFailure } from '../../../adapters/stripe.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Refund } from '../../../payload-types.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { readEntry } from '../../payments/checkout/ledger.ts'
import { SETTLE_ORDER } from '../../payments/checkout/settle-later.ts'
import { recordRefunds, reportFailedRefund } from '../confirm-refund.ts'
import { closeCheckouts } from './close-checkouts.ts'
import { refreshPayment } from './refresh-payment.ts'

function recordRefusal(
  outer: PayloadRequest,
  { id, order }: Refund,
  refusal: StripeFailure,
): Promise<void> {
  return withLockedOrder(outer, idOf(order), async (req, locked) => {
    const refund = await readEntry(req, 'refunds', id)
    if (refund.status !== 'requested') return
    if (refusal.code === 'charge_already_refunded') {
      await changeRow(req, 'refunds', refund, { status: 'unneeded' })
      return
    }
    const failed = await changeRow(req, 'refunds', refund, {
      status: 'failed',
      failure: refusal.message,
    })
    await reportFailedRefund(req, locked, failed, refund.origin === 'cancellation')
  })
}

async function sendRefund(outer: PayloadRequest, owed: Refund): Promise<void> {
  const payment = await readEntry(outer, 'checkouts', idOf(owed.checkout))
  try {
    // An earlier try may have got through, longer ago than Stripe remembers its idempotency key.
    await refreshPayment(outer, payment)
    if ((await readEntry(outer, 'refunds', owed.id)).status !== 'requested') return

    const amount = owed.takesTheRest ? undefined : owed.amount
    const made = await createRefund(owed.id, payment.paymentIntentId ?? '', amount)
    await withLockedOrder(outer, idOf(owed.order), (req, order) =>
      recordRefunds(req, order, payment, [made]),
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
  const owed = await findRows(req, 'refunds', { order: orderId, status: 'requested' })
  for (const refund of owed) await sendRefund(req, refund)
}

/** For work that a job will finish if Stripe cannot be reached now. */
export async function ifStripeResponds(
  req: PayloadRequest,
  work: Promise<unknown>,
): Promise<boolean> {
  try {
    await work
    return true
  } catch (err) {
    if (!(err instanceof StripeFailure)) throw err
    req.payload.logger.warn({ err }, 'A call to Stripe failed')
    return false
  }
}

export const syncWithStripeJob: Job<{ orderId: string }> = {
  name: SETTLE_ORDER,
  concurrency: 2,
  run: (req, { orderId }) => syncWithStripe(req, orderId),
}
