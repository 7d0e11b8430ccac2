import { formatRevisions, RIGHTS_LABELS } from '../../../domain/catalogue/catalogue.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { parcelPromise } from '../../../domain/orders/arrival.ts'
import { whyLater } from '../../../domain/orders/no-hurry.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import { formatDate } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { viewOrder } from '../../orders/notices/mail-customer.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

export function receiptMail(order: Order, timeZone: string, seller: string[]): NewMail {
  const { number, terms, amountPaid, paidAt, dueAt, shippingAddress, paymentCard } = order
  const discount = order.totalPrice - amountPaid
  const soldBy = seller.length > 0 ? ` Sold by ${seller.join(', ')}.` : ''
  const unhurried =
    whyLater(order, timeZone) === 'no-hurry' ? ' You chose “no hurry”, which sets that date.' : ''
  return {
    kind: 'receipt',
    subject: `Your receipt for order ${number}`,
    heading: 'Thank you for your order',
    paragraphs: [
      `We have your story ${songFor(order)}, and will write to you as soon as the song is ready.`,
      ...(dueAt ? [`You will have it by ${formatDate(dueAt, timeZone)}.${unhurried}`] : []),
      ...(order.approveLyrics
        ? [
            `Before it is recorded we will send you the lyrics, and you will have ${LYRICS_HOURS} hours to read them.`,
          ]
        : []),
      ...(shippingAddress && paidAt
        ? [
            `Your parcel will go to ${addressLines(shippingAddress).join(', ')}. It should be there by ${formatDate(parcelPromise(order), timeZone)}.`,
          ]
        : []),
    ],
    rows: [
      { label: 'Order', value: number },
      ...(paidAt ? [{ label: 'Date', value: formatDate(paidAt, timeZone) }] : []),
      ...order.lines.map(({ name, price }) => ({ label: name, value: formatMoney(price) })),
      ...(discount > 0
        ? [{ label: `Discount ${order.promotionCode ?? ''}`.trim(), value: formatMoney(-discount) }]
        : []),
      {
        label: paymentCard ? `Paid with ${paymentCard}` : 'Total paid',
        value: formatMoney(amountPaid),
        strong: true,
      },
    ],
    action: viewOrder(order),
    footnote: `${formatRevisions(terms.revisions)}. The song comes with ${RIGHTS_LABELS[terms.rights]}.${soldBy}`,
  }
}
