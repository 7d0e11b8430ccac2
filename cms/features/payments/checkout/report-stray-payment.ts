import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../../adapters/stripe-sessions.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { reportProblem } from '../problems/report-problem.ts'
import { markHandled } from '../stripe-events/handled-events.ts'
import { successUrl } from './return-links.ts'
import { shopId } from './shop-id.ts'

/**
 * A session that the shop has no record of is another program's, unless it bears the shop's id or
 * leads back here. Then its order was lost, as by restoring an older backup, and a person must look at it.
 */
export async function reportStrayPayment(
  outer: PayloadRequest,
  session: PaymentSession,
): Promise<void> {
  const isOurs = session.shopId === (await shopId(outer)) || session.successUrl === successUrl()
  if (session.state !== 'paid' || !isOurs) return
  await inTransaction(outer, async (req) => {
    if (!(await markHandled(req, session.id))) return
    await reportProblem(req, {
      key: `stray-payment ${session.id}`,
      summary: 'A payment has no order',
      advice: `Stripe took ${formatMoney(session.total)} for this shop, which has no record of asking for it. This can happen after a backup is restored. Search for ${session.paymentIntentId ?? session.id} in Stripe's dashboard, and contact the customer or refund them there.`,
    })
  })
}
