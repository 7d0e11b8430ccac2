import { songFor } from '../../../domain/making/song-title.ts'
import { namePayment } from '../../../domain/payments/receipt.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Checkout, Order, Refund } from '../../../payload-types.ts'
import { viewOrder } from '../../orders/notices/mail-customer.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

const BANK_TIME = 'Banks usually show a refund within 5 to 10 business days.'

/** It is written before Stripe is asked, so it says what is owed and not that it was sent. */
export function cancellationMail(order: Order, owed: number, frozen: boolean): NewMail {
  const money = [
    owed > 0 &&
      `${formatMoney(owed)} is due back to the card you paid with. Your order's page shows when it has been sent. ${BANK_TIME}`,
    frozen &&
      `Your bank is looking into ${owed > 0 ? 'another' : 'the'} payment. Once it has decided, we will return whatever it has not.`,
  ]
  return {
    kind: 'cancellation',
    subject: `Order ${order.number} is cancelled`,
    heading: 'Your order is cancelled',
    paragraphs: [
      `Order ${order.number}, the song ${songFor(order)}, has been cancelled.`,
      ...money.filter((paragraph) => paragraph !== false),
    ],
    action: viewOrder(order),
  }
}

export function refundMail(
  order: Order,
  refund: Pick<Refund, 'amount' | 'message'> & Partial<Pick<Refund, 'origin' | 'tax'>>,
  payment?: Checkout,
): NewMail {
  const amount = formatMoney(refund.amount)
  return {
    kind: 'refund',
    subject: `A refund of ${amount} for order ${order.number}`,
    heading: 'Your refund is on its way',
    paragraphs: [
      ...(refund.message ? [refund.message] : []),
      refund.origin === 'other'
        ? `We have paid ${amount} back to you by another way than your card.`
        : `We have refunded ${amount} to the card you paid with. ${BANK_TIME}`,
      ...(payment && payment.kind !== 'order' ? [`This is for ${namePayment(payment)}.`] : []),
      ...(refund.tax ? [`It includes ${formatMoney(refund.tax)} of tax.`] : []),
    ],
    action: viewOrder(order),
  }
}

export function failedRefundMail(order: Order, refund: Refund): NewMail {
  return {
    kind: 'refund-failed',
    subject: `Your refund for order ${order.number} did not go through`,
    heading: 'Your refund did not go through',
    paragraphs: [
      `We could not return ${formatMoney(refund.amount)} to your card. This can happen when a card has expired or been replaced.`,
      'The money is still yours. Our team has been told, and you can reply to this mail to arrange another way.',
    ],
    action: viewOrder(order),
  }
}
