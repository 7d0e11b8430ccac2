import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { formatDate, formatDay } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'

export function titleOf(order: CustomerOrder): string {
  return order.song?.title || workingTitle(order)
}

function promise({ dueAt, timeZone }: CustomerOrder): string {
  if (!dueAt) return ''
  return Date.parse(dueAt) < Date.now()
    ? `It was due on ${formatDay(dueAt, timeZone)}, and we are sorry for the wait.`
    : `Ready by ${formatDay(dueAt, timeZone)}.`
}

/** Where the order stands, in a sentence or two. */
export function standingOf(order: CustomerOrder): string {
  const { status, artistName, deliveredAt, amountPaid, moneyBack } = order
  switch (status) {
    case 'pending':
      if (order.confirmingPayment)
        return 'We are confirming your payment. Please do not pay again: your receipt follows as soon as that is done.'
      return 'Not paid yet. Work begins once it is.'
    case 'paid':
      return `Your story is with us. ${promise(order)}`
    case 'in_progress':
      if (order.lyricsFirst?.state === 'with_customer')
        return `The lyrics are here for you to read, and the recording comes next. ${promise(order)}`
      // Between two artists, nobody is working on it.
      if (!artistName)
        return `Your ${deliveredAt ? 'revision' : 'story'} is with us. ${promise(order)}`
      return `${artistName} is working on ${deliveredAt ? 'your revision' : 'it'}. ${promise(order)}`
    case 'completed':
      return deliveredAt ? `Delivered on ${formatDate(deliveredAt, order.timeZone)}.` : 'Delivered.'
    case 'cancelled':
      if (moneyBack.refunded > 0)
        return `This order was cancelled, and ${formatMoney(moneyBack.refunded, order.currency)} was refunded.`
      return amountPaid + moneyBack.underWay + moneyBack.outstanding > 0
        ? 'This order was cancelled.'
        : 'This order was cancelled, and costs you nothing.'
  }
}
