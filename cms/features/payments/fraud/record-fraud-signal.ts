import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { fraudChecks, fraudSignals, type FraudSignalType } from './fraud-tables.ts'
import { scoreCustomer } from './score-customer.ts'

/** Notes what Stripe reported and scores the order again. Safe to repeat for the same `stripeId`. */
export async function recordFraudSignal(
  outer: PayloadRequest,
  order: Pick<Order, 'id' | 'user'>,
  type: FraudSignalType,
  stripeId: string,
): Promise<void> {
  const userId = idOf(order.user)
  if (!userId) return
  await inTransaction(outer, async (req) => {
    await lockName(req, `fraud ${userId}`)
    const added = await database(req)
      .insert(fraudSignals)
      .values({ key: `${type} ${stripeId}`, type, userId, orderId: order.id })
      .onConflictDoNothing()
      .returning({ key: fraudSignals.key })
    if (added.length === 0) return

    const check = { ...(await scoreCustomer(req, userId)), checkedAt: new Date() }
    await database(req)
      .insert(fraudChecks)
      .values({ orderId: order.id, userId, ...check })
      .onConflictDoUpdate({ target: fraudChecks.orderId, set: check })
  })
}
