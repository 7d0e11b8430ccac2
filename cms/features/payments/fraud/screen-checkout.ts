import { sql } from '@payloadcms/db-postgres'
import { and, eq, gt, inArray, notExists } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { loginPath } from '../../../domain/accounts/next-path.ts'
import { FRAUD_FACTORS, type FraudScore } from '../../../domain/payments/fraud-score.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { awaitsUnblocking, fraudChecks, fraudSignals } from './fraud-tables.ts'
import { scoreCustomer } from './score-customer.ts'

const HELD =
  'We need to take a quick look at this order before it can be paid. Your story is saved and nothing has been charged. We will email you as soon as you can go ahead.'

/** Unblocking vouches for the customer for a week, unless Stripe reports something grave after it. */
async function isVouchedFor(req: PayloadRequest, userId: string): Promise<boolean> {
  const graveSince = subquery
    .select()
    .from(fraudSignals)
    .where(
      and(
        eq(fraudSignals.userId, userId),
        gt(fraudSignals.createdAt, fraudChecks.releasedAt),
        inArray(fraudSignals.type, ['radar_blocked', 'fraud_warning', 'dispute']),
      ),
    )
  const vouches = and(
    eq(fraudChecks.userId, userId),
    gt(fraudChecks.releasedAt, sql`now() - interval '7 days'`),
    notExists(graveSince),
  )
  return (await database(req).$count(fraudChecks, vouches)) > 0
}

function tellAdmins(req: PayloadRequest, order: Order, risk: FraudScore): Promise<void> {
  return mailAdmins(req, {
    kind: 'fraud-blocked',
    order: order.id,
    subject: `Order ${order.number} was blocked before payment`,
    heading: 'A checkout is waiting for your decision',
    paragraphs: [
      `Order ${order.number}, for ${formatMoney(order.totalPrice)}, looks like fraud, so it was not sent to Stripe. If the customer seems genuine, release it and they will be invited to pay.`,
    ],
    rows: [
      ...risk.factors.map(({ type, points }) => ({
        label: FRAUD_FACTORS[type].label,
        value: String(points),
      })),
      { label: 'Score', value: `${risk.score}/100`, strong: true },
    ],
    action: { label: 'Open the security dashboard', path: loginPath('/admin/security?range=30d') },
  })
}

async function checkOrder(req: PayloadRequest, order: Order, userId: string): Promise<boolean> {
  await lockName(req, `fraud ${userId}`)
  const waiting = await database(req)
    .select({ orderId: fraudChecks.orderId })
    .from(fraudChecks)
    .where(awaitsUnblocking(userId))
  if (waiting.some(({ orderId }) => orderId === order.id)) return true

  const risk = await scoreCustomer(req, userId)
  const blocked = risk.riskLevel === 'critical' && !(await isVouchedFor(req, userId))
  const check = {
    ...risk,
    checkedAt: new Date(),
    ...(blocked && { autoBlocked: true, releasedAt: null }),
  }
  await database(req)
    .insert(fraudChecks)
    .values({ orderId: order.id, userId, ...check })
    .onConflictDoUpdate({ target: fraudChecks.orderId, set: check })
  if (blocked && waiting.length === 0) await tellAdmins(req, order, risk)
  return blocked
}

/**
 * Scores a saved order before Stripe is called, and refuses a critical one. Call it outside any
 * transaction, or the refusal would roll back the alert.
 */
export async function screenCheckout(outer: PayloadRequest, order: Order): Promise<void> {
  const userId = idOf(order.user)
  if (userId && (await inTransaction(outer, (req) => checkOrder(req, order, userId)))) {
    throw new Refusal(409, HELD, { code: 'held_for_review' })
  }
}

/** A further payment is turned away and not held, since the order itself is paid and stands. */
export async function screenAddition(req: PayloadRequest, order: Order): Promise<void> {
  const userId = idOf(order.user)
  if (!userId || (await scoreCustomer(req, userId)).riskLevel !== 'critical') return
  if (await isVouchedFor(req, userId)) return
  const message = 'We cannot take another payment for this order just now. Please contact us.'
  throw new Refusal(409, message, { code: 'held_for_review' })
}
