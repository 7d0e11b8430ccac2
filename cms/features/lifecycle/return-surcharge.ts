import type { PayloadRequest } from 'payload'
import { surchargePaid } from '../../domain/payments/surcharge.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { changeDebt } from '../payments/checkout/checkout-store.ts'
import { readSale } from '../payments/refunds/read-books.ts'
import { recountMoney } from '../payments/refunds/recount-money.ts'
import { refundOrder } from './refund.ts'

/** The chosen artist will not make the song, so the buyer gets back what they paid for the choice. */
export async function returnSurcharge(
  req: PayloadRequest,
  order: LockedOrder,
): Promise<LockedOrder> {
  const hasOne = order.lines.some(({ kind }) => kind === 'artist')
  if (!hasOne || order.surchargeReturned || order.status === 'cancelled') return order
  const { payment, left = 0, frozen } = (await readSale(req, order)) ?? {}
  const amount = surchargePaid(payment)
  if (!payment || amount === 0) return order

  // Giving back all that is left would cancel the order.
  if (!frozen && left > amount) {
    await refundOrder(req, order, {
      key: 'artist-surcharge',
      paymentId: payment.id,
      amount,
      origin: 'surcharge',
      reason: 'The chosen artist did not make the song',
      message:
        'The artist you chose could not make your song, so we are giving back the surcharge for choosing them.',
    })
  } else {
    await changeDebt(req, order, payment, amount)
    await recountMoney(req, order)
    const why = frozen
      ? 'the payment is disputed'
      : `only ${formatMoney(left)} of the payment is left`
    await alertAdmins(req, order, {
      kind: 'surcharge-alert',
      heading: 'A surcharge was not refunded',
      detail: `The chosen artist is not making the song, but the surcharge of ${formatMoney(amount)} was not refunded, because ${why}. The order shows it as owed: refund it, or close the debt.`,
    })
  }
  return changeOrder(req, order, { surchargeReturned: true })
}
