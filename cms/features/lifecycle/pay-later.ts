import type { PayloadRequest } from 'payload'
import { amountDue } from '../../domain/orders/amount-due.ts'
import { ARRIVALS, arrivals } from '../../domain/orders/arrival.ts'
import { formatNeededBy } from '../../domain/orders/needed-by.ts'
import { currencyFacts } from '../../domain/values/currencies.ts'
import { endOfDay } from '../../domain/values/end-of-day.ts'
import type { OrderRequest } from '../../domain/orders/order-request.ts'
import { promisedDate } from '../../domain/orders/promised-date.ts'
import type { CheckoutResponse } from '../../domain/payments/payment-responses.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { readCurrency } from '../platform/shop-settings/read-shop-settings.ts'
import { checkOut, openCheckout } from './check-out.ts'
import { asLastWritten, editsOf } from './unpaid-orders.ts'

function lookAgain(message: string): Refusal {
  return new Refusal(409, `${message} Please check your order before you pay.`, {
    code: 'look_again',
  })
}

/** The promise counts from payment, so each day of waiting moves it towards the customer's date. */
async function checkDate(req: PayloadRequest, order: Order): Promise<void> {
  const { terms, neededBy } = order
  if (!neededBy) return
  const timeZone = await timeZoneOf(req, order)
  if (endOfDay(neededBy, order.timeZone) < new Date())
    throw lookAgain(`You needed this song by ${formatNeededBy(neededBy)}, which has passed.`)
  const then = arrivals(terms, neededBy, promisedDate(order, new Date(order.createdAt)), timeZone)
  const now = arrivals(terms, neededBy, promisedDate(order), timeZone)
  const slipped = (['song', 'parcel'] as const).find(
    (part) =>
      ARRIVALS.indexOf(now[part]) > ARRIVALS.indexOf(then[part]) ||
      (part === 'song' && now.song === 'too-late'),
  )
  if (!slipped) return
  const when = now[slipped] === 'too-late' ? 'after' : 'as late as'
  throw lookAgain(`Paid now, the ${slipped} may come ${when} ${formatNeededBy(neededBy)}.`)
}

/** Pay Now and Try Payment Again. They order what the customer last wrote. */
export async function payLater(
  req: PayloadRequest,
  order: Order,
  shown: Pick<OrderRequest, 'expectedTotal' | 'expectedDueAt'>,
): Promise<CheckoutResponse | Response> {
  const userId = idOf(order.user)
  if (order.status !== 'pending' || !userId) return openCheckout(req, order)
  const currency = await readCurrency(req)
  if (order.currency !== currency)
    throw lookAgain(`Our prices are now in ${currencyFacts(currency).name}.`)
  const edits = await editsOf(req, order)
  if (edits === 'unfinished') throw lookAgain('Something in this order needs your attention.')
  const current = await asLastWritten(req, order)
  const { expectedTotal, expectedDueAt = promisedDate(current).toISOString() } = shown
  const due = amountDue(current)
  if ((expectedTotal ?? due) !== due)
    throw lookAgain(`This order has changed, and its total is now ${formatMoney(due)}.`)
  await checkDate(req, current)
  return edits
    ? checkOut(req, userId, { ...edits, expectedTotal, expectedDueAt })
    : openCheckout(req, order, expectedDueAt)
}
