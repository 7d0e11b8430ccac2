import type { PayloadRequest } from 'payload'
import type { PaymentSession } from '../../../adapters/stripe-sessions.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { markHandled } from '../stripe-events/handled-events.ts'
import { successUrl } from './return-links.ts'

/**
 * A session that the shop has no record of is another program's, unless it leads back here: then
 * its order was lost, as by restoring an older backup, and a person must look at it.
 */
export async function reportStrayPayment(
  outer: PayloadRequest,
  session: PaymentSession,
): Promise<void> {
  if (session.state !== 'paid' || session.successUrl !== successUrl()) return
  await inTransaction(outer, async (req) => {
    if (!(await markHandled(req, session.id))) return
    await mailAdmins(req, {
      kind: 'stray-payment-alert',
      subject: 'A payment has no order',
      heading: 'A payment has no order',
      paragraphs: [
        `Stripe took ${formatMoney(session.total)} for this shop, which has no record of asking for it. This can happen after a backup is restored.`,
        `Search for ${session.paymentIntentId ?? session.id} in Stripe's dashboard, and contact the customer or refund them there.`,
      ],
    })
  })
}
