import { and, eq, gt, lt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { checkouts, orders, refunds } from '../../../db-schema.ts'
import { isReconciliationDue, PAYING_MS } from '../../../domain/payments/reconciling.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Refund } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { findOrders, withLockedOrder } from '../../orders/record/order-store.ts'
import { findCheckouts } from '../../payments/checkout/checkout-store.ts'
import { findRefunds } from '../../payments/refunds/refund-store.ts'
import { forgetOldEvents, markHandled } from '../../payments/stripe-events/handled-events.ts'
import { ABANDONED_AFTER_DAYS, expireOrder } from '../abandon.ts'
import { catchUpOnEvents } from './catch-up-on-events.ts'
import { closeCheckout } from './close-checkouts.ts'
import { syncWithStripe } from './sync-with-stripe.ts'
import { tryEach } from './try-each.ts'

const LAST_RUN = 'stripe-reconciled-at'
const STUCK_AFTER_MS = 3_600_000

async function expireAbandoned(req: PayloadRequest): Promise<number> {
  const overdue = await findCheckouts(
    req,
    and(eq(checkouts.status, 'open'), lt(checkouts.expiresAt, new Date().toISOString())),
  )
  const unclosed = await tryEach(req, overdue, (checkout) => closeCheckout(req, checkout))

  const placedBy = new Date(Date.now() - ABANDONED_AFTER_DAYS * 86_400_000).toISOString()
  const abandoned = await findOrders(
    req,
    and(eq(orders.status, 'pending'), lt(orders.createdAt, placedBy)),
  )
  const kept = await tryEach(req, abandoned, ({ id }) => withLockedOrder(req, id, expireOrder))
  return unclosed.length + kept.length
}

/** An outage passes by itself, but a refund that stays unsent needs a person. Told once. */
function reportIfStuck(
  outer: PayloadRequest,
  { id, order, amount, createdAt }: Refund,
): Promise<void> {
  return withLockedOrder(outer, idOf(order), async (req, locked) => {
    const waited = Date.now() - Date.parse(createdAt)
    if (waited < STUCK_AFTER_MS || !(await markHandled(req, `stuck ${id}`))) return
    await alertAdmins(req, locked, {
      kind: 'refund-stuck-alert',
      heading: 'A refund has not reached Stripe',
      detail: `Stripe has not accepted a refund of ${formatMoney(amount)} for over an hour. The shop keeps trying, so do not repeat it. Check that the shop's Stripe key may make refunds.`,
    })
  })
}

/** Makes the shop agree with Stripe without any webhook. Says how many things it had to leave. */
export async function reconcile(req: PayloadRequest): Promise<{ unresolved: number }> {
  const unhandled = await catchUpOnEvents(req)
  const owed = await findRefunds(req, eq(refunds.status, 'requested'))
  const unsent = await tryEach(req, owed, ({ order }) => syncWithStripe(req, idOf(order)))
  await tryEach(req, unsent, (refund) => reportIfStuck(req, refund))
  const unexpired = await expireAbandoned(req)
  await forgetOldEvents(req)
  return { unresolved: unhandled + unsent.length + unexpired }
}

export const reconcileJob: ScheduledJob = {
  name: 'reconcile-payments',
  cron: '* * * * *',
  async run(req) {
    const last = await req.payload.kv.get<{ at: number }>(LAST_RUN)
    const isRecent = gt(checkouts.createdAt, new Date(Date.now() - PAYING_MS).toISOString())
    const paying = await database(req).$count(
      checkouts,
      and(eq(checkouts.status, 'open'), isRecent),
    )
    if (!isReconciliationDue(Date.now() - (last?.at ?? 0), paying > 0)) return
    await req.payload.kv.set(LAST_RUN, { at: Date.now() })
    await reconcile(req)
  },
}
