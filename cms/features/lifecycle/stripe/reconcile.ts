import { and, eq, lt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { listEvents } from '../../../adapters/stripe.ts'
import { checkouts, orders, refunds } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Refund } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { findOrders, withLockedOrder } from '../../orders/record/order-store.ts'
import { findCheckouts } from '../../payments/checkout/checkout-store.ts'
import { findRefunds } from '../../payments/refunds/refund-store.ts'
import {
  forgetOldEvents,
  markHandled,
  withoutHandled,
} from '../../payments/stripe-events/handled-events.ts'
import { ABANDONED_AFTER_DAYS, expireOrder } from '../abandon.ts'
import { closeCheckout } from './close-checkouts.ts'
import { handleStripeEvent, STRIPE_EVENT_TYPES } from './handle-stripe-event.ts'
import { syncWithStripe } from './sync-with-stripe.ts'

const READ_UP_TO = 'stripe-events-read-up-to'
/** Covers clocks that differ and events that Stripe lists late. */
const OVERLAP_SECONDS = 300
const STUCK_AFTER_MS = 3_600_000

/** One item that keeps failing must not hold up the rest. Gives those that failed. */
async function tryEach<Item extends { id: string }>(
  req: PayloadRequest,
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<Item[]> {
  const failed: Item[] = []
  for (const item of items) {
    await work(item).catch((err: unknown) => {
      req.payload.logger.warn(
        { err, item: item.id },
        'Reconciliation left something for its next run',
      )
      failed.push(item)
    })
  }
  return failed
}

/** Reads Stripe's own log of events, and handles those that no webhook brought. */
async function catchUpOnEvents(req: PayloadRequest): Promise<number> {
  const now = Math.floor(Date.now() / 1000)
  const since = (await req.payload.kv.get<{ seconds: number }>(READ_UP_TO))?.seconds ?? now - 86_400
  const missed = await withoutHandled(
    req,
    await listEvents(STRIPE_EVENT_TYPES, since - OVERLAP_SECONDS),
  )
  const failed = await tryEach(req, missed, (event) => handleStripeEvent(req, event))
  await req.payload.kv.set(READ_UP_TO, { seconds: failed[0]?.created ?? now })
  return failed.length
}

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
    await reconcile(req)
  },
}
