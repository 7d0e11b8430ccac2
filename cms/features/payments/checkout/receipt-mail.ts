import type { PayloadRequest } from 'payload'
import { formatRevisions, RIGHTS_LABELS } from '../../../domain/catalogue/catalogue.ts'
import { addsToParcel } from '../../../domain/making/plan-addition.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { parcelPromise } from '../../../domain/orders/arrival.ts'
import { whyLater } from '../../../domain/orders/no-hurry.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import { receiptNumber } from '../../../domain/payments/customer-payment.ts'
import type { Payment } from '../../../domain/payments/payment.ts'
import { receiptRows } from '../../../domain/payments/receipt.ts'
import { formatDate } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { mailCustomer, viewOrder } from '../../orders/notices/mail-customer.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { readSeller } from '../../platform/legal-details/seller.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { checkoutsOf } from './checkout-store.ts'

type Paid = Payment &
  Pick<Checkout, 'paidAt' | 'card' | 'addition'> & { number?: string; currency?: string }

function rowsOf(order: Order, payment: Paid, timeZone: string): NewMail['rows'] {
  const { paidAt, card, number } = payment
  return [
    { label: 'Order', value: order.number },
    ...(number ? [{ label: 'Receipt number', value: number }] : []),
    ...(paidAt ? [{ label: 'Date', value: formatDate(paidAt, timeZone) }] : []),
    ...receiptRows(payment, card ? `Paid with ${card}` : 'Total paid').map(
      ({ label, amount, role }) => ({
        label,
        value: formatMoney(amount, payment.currency),
        ...(role === 'total' && { strong: true }),
      }),
    ),
  ]
}

function soldBy(seller: string[]): string {
  return seller.length > 0 ? `Sold by ${seller.join(', ')}.` : ''
}

function parcelSentence(order: Order, timeZone: string): string[] {
  if (!order.shippingAddress || !order.paidAt) return []
  const address = addressLines(order.shippingAddress).join(', ')
  return [
    `Your parcel will go to ${address}. It should be there by ${formatDate(parcelPromise(order), timeZone)}.`,
  ]
}

/** For a tip, or for something that was added to the order. */
function furtherReceiptMail(
  order: Order,
  payment: Paid,
  timeZone: string,
  seller: string[],
): NewMail {
  const isTip = payment.kind === 'tip'
  const isDue = !isTip && !order.deliveredAt && order.dueAt
  return {
    kind: isTip ? 'tip-receipt' : 'addition-receipt',
    subject: `Your receipt for ${isTip ? 'a tip on' : 'an addition to'} order ${order.number}`,
    heading: isTip ? 'Thank you for your tip' : 'We have added to your order',
    paragraphs: [
      isTip
        ? `Your tip goes in full to the artist who made the song ${songFor(order)}.`
        : `What you see below is now part of your order, the song ${songFor(order)}.`,
      ...(isDue ? [`You will have the song by ${formatDate(isDue, timeZone)}.`] : []),
      ...(payment.addition && addsToParcel(payment.addition)
        ? parcelSentence(order, timeZone)
        : []),
    ],
    rows: rowsOf(order, payment, timeZone),
    action: viewOrder(order),
    footnote: soldBy(seller) || undefined,
  }
}

export function receiptMail(
  order: Order,
  payment: Paid,
  timeZone: string,
  seller: string[],
): NewMail {
  if (payment.kind !== 'order') return furtherReceiptMail(order, payment, timeZone, seller)
  const { number, terms, dueAt } = order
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
      ...parcelSentence(order, timeZone),
    ],
    rows: rowsOf(order, payment, timeZone),
    action: viewOrder(order),
    footnote:
      `${formatRevisions(terms.revisions)}. The song comes with ${RIGHTS_LABELS[terms.rights]}. ${soldBy(seller)}`.trim(),
  }
}

/** The first payment's receipt goes by the order's number. */
async function furtherNumber(
  req: PayloadRequest,
  order: Order,
  { kind }: Checkout,
): Promise<string | undefined> {
  if (kind === 'order') return undefined
  return receiptNumber(order.number, (await checkoutsOf(req, order.id, 'paid')).length - 1)
}

/** For the payment that has just been made. */
export async function mailReceipt(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
): Promise<void> {
  const paid = { ...payment, number: await furtherNumber(req, order, payment) }
  const mail = receiptMail(order, paid, await timeZoneOf(req, order), await readSeller(req))
  await mailCustomer(req, order, mail)
}
