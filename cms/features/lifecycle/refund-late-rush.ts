import type { QueuedJob } from '../../adapters/job-queue.ts'
import { LATE_RUSH_KEY } from '../../domain/payments/late-rush.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { rushPaidIn } from '../making/earnings/rush-refund.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { markOnce } from '../orders/record/order-marks.ts'
import { withOrderIfAny } from '../orders/record/order-store.ts'
import { readBooks } from '../payments/refunds/read-books.ts'
import { readShopSettings } from '../platform/shop-settings/read-shop-settings.ts'
import { refundOrder } from './refund.ts'

/** Queued by the first delivery of a rush order that is late. */
export const refundLateRush: QueuedJob<'refund-late-rush'> = {
  name: 'refund-late-rush',
  run: (outer, { orderId }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const settings = await readShopSettings(req)
      const rush = rushPaidIn(order, await readBooks(req, orderId))
      if (!settings.refundLateRush || !rush || order.status === 'cancelled') return
      if (!(await markOnce(req, orderId, LATE_RUSH_KEY)) || rush.refund) return

      const { payment, left, frozen } = rush.books
      const amount = rush.fee
      // Giving back all that is left of the first payment would cancel the order, and take the song away.
      if (frozen || left < amount || (left === amount && payment.kind === 'order')) {
        const why = frozen
          ? 'the payment is disputed'
          : `only ${formatMoney(left)} of the payment is left`
        return alertAdmins(req, order, {
          kind: 'late-rush-alert',
          heading: 'A rush fee was not refunded',
          detail: `The song came late, but its rush fee of ${formatMoney(amount)} was not refunded, because ${why}. Please decide what the customer is owed.`,
        })
      }
      await refundOrder(req, order, {
        key: LATE_RUSH_KEY,
        paymentId: payment.id,
        amount,
        origin: 'shop',
        reason: 'Rush order delivered late',
        message:
          'Your song came later than we promised, so we are giving back the rush fee. We are sorry.',
      })
    }),
}
