import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Refund } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { changeDebt } from '../checkout/checkout-store.ts'
import { failedRefundMail } from './refund-mails.ts'

/** The customer heard of it before Stripe was asked. */
export function isAnnounced({ origin }: Refund): boolean {
  return origin === 'cancellation' || origin === 'surcharge'
}

/** The money is owed again, until an admin refunds it or closes the debt. */
export async function reportFailedRefund(
  req: PayloadRequest,
  order: LockedOrder,
  refund: Refund,
  customerExpectsIt: boolean,
): Promise<void> {
  await changeDebt(req, order, { id: idOf(refund.checkout) }, refund.amount)
  const amount = formatMoney(refund.amount)
  if (customerExpectsIt) {
    const summary = `The refund of ${amount} did not go through`
    await addToHistory(req, order, { type: 'refund', summary, actor: 'shop' })
    await mailCustomer(req, order, failedRefundMail(order, refund))
  }
  const where = refund.origin === 'surplus' ? "in Stripe's dashboard" : 'from the order'
  await alertAdmins(req, order, {
    kind: 'refund-failed-alert',
    heading: 'A refund failed',
    detail: `The customer has not received ${amount} (${refund.failure}). Refund it again ${where}, or agree on another way with them.`,
  })
}
