import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { createRefund } from '../../../adapters/stripe-refunds.ts'
import { readSession } from '../../../adapters/stripe-sessions.ts'
import { isRefusedByStripe, StripeFailure } from '../../../adapters/stripe.ts'
import { checkouts, refunds } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Refund } from '../../../payload-types.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import {
  findCheckouts,
  isBeingConfirmed,
  readCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { readBooks } from '../../payments/refunds/read-books.ts'
import { recountMoney } from '../../payments/refunds/recount-money.ts'
import { changeRefund, findRefunds, readRefund } from '../../payments/refunds/refund-store.ts'
import { isAnnounced, reportFailedRefund } from '../../payments/refunds/report-failed-refund.ts'
import { confirmRefunds } from '../confirm-refund.ts'
import { closeCheckouts } from './close-checkouts.ts'
import { confirmPayment } from './confirm-payment.ts'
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
    } else {
      const failure = refusal.message
      const failed = await changeRefund(req, locked, refund, { status: 'failed', failure })
      await reportFailedRefund(req, locked, failed, isAnnounced(refund))
    }
    await recountMoney(req, locked)
  })
}

async function sendRefund(outer: PayloadRequest, owed: Refund): Promise<void> {
  const payment = await readCheckout(outer, idOf(owed.checkout))
  try {
    // An earlier try may have got through, longer ago than Stripe remembers its idempotency key.
    await refreshPayment(outer, payment)
    if ((await readRefund(outer, owed.id)).status !== 'requested') return

    const books = await readBooks(outer, idOf(owed.order))
    const isRestKnown = books.find((each) => each.payment.id === payment.id)?.isRestKnown
    const amount = owed.takesTheRest && isRestKnown ? undefined : owed.amount
    const made = await createRefund(owed.id, payment.paymentIntentId ?? '', amount)
    await withLockedOrder(outer, idOf(owed.order), (req, order) =>
      confirmRefunds(req, order, payment, [made]),
    )
  } catch (error) {
    if (!isRefusedByStripe(error)) throw error
    await recordRefusal(outer, owed, error)
  }
}

async function isCancelled(req: PayloadRequest, orderId: string): Promise<boolean> {
  return (await readOrder(req, orderId)).status === 'cancelled'
}

/** Does what waits for Stripe: confirms a payment, closes needless checkouts and sends owed refunds. */
export async function syncWithStripe(req: PayloadRequest, orderId: string): Promise<void> {
  const unconfirmed = await findCheckouts(req, and(eq(checkouts.order, orderId), isBeingConfirmed))
  for (const { sessionId } of unconfirmed)
    await confirmPayment(req, await readSession(sessionId ?? ''))
  const { status, user } = await readOrder(req, orderId)
  // While a paid order stands, its customer may be paying for an addition or a tip.
  if (status !== 'pending')
    await closeCheckouts(req, orderId, status === 'cancelled' || !user ? undefined : 'order')
  // Oldest first, so that one which takes the rest leaves the earlier ones their share.
  const owed = await findRefunds(
    req,
    and(eq(refunds.order, orderId), eq(refunds.status, 'requested')),
  )
  for (const refund of owed) await sendRefund(req, refund)
  // One of them may have cancelled the order, which then owes its additions too.
  if (status !== 'cancelled' && owed.length > 0 && (await isCancelled(req, orderId)))
    await syncWithStripe(req, orderId)
}

export const syncWithStripeJob: QueuedJob<'settle-order'> = {
  name: 'settle-order',
  concurrency: 2,
  run: (req, { orderId }) => syncWithStripe(req, orderId),
}
