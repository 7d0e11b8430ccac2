import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import { lockName } from '../../../http/transaction.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { awaitsUnblocking, fraudChecks } from './fraud-tables.ts'

/** The decision is about the person, so every blocked order of theirs is unblocked with this one. */
export function unblockCheckout(outer: PayloadRequest, orderId: string): Promise<void> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const userId = idOf(order.user)
    if (!userId) throw new Refusal(409, 'This customer has deleted their account.')
    await lockName(req, `fraud ${userId}`)
    const unblocked = await database(req)
      .update(fraudChecks)
      .set({ releasedAt: new Date() })
      .where(awaitsUnblocking(userId))
      .returning({ orderId: fraudChecks.orderId })
    if (!unblocked.some((check) => check.orderId === orderId)) {
      throw new Refusal(409, 'This order is not blocked.')
    }

    const summary = 'Released from the fraud check'
    await addToHistory(req, order, { type: 'release', summary, actor: 'admin', internal: true })
    await recordAudit(req, 'fraud.release', `${summary}: order ${order.number}`)
    const canPay = order.status === 'pending'
    await mailCustomer(req, order, {
      kind: 'fraud-released',
      subject: 'You can now pay for your song',
      heading: 'Thank you for waiting',
      paragraphs: [
        `We have looked at your order of the song ${songFor(order)}, and everything is in order. We are sorry for the delay.`,
        canPay
          ? 'Your story is just as you left it. Work on the song begins once you have paid.'
          : 'That order has been closed in the meantime, but you are welcome to place a new one.',
      ],
      action: canPay
        ? { label: 'Complete your order', path: orderPath(order) }
        : { label: 'Create your song', path: '/create' },
    })
  })
}
