import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import type { PaymentSession } from '../../adapters/stripe-sessions.ts'
import type { Addition } from '../../domain/making/addition.ts'
import { includedAfter } from '../../domain/making/grow-order.ts'
import { offerEnd } from '../../domain/making/offer.ts'
import { promisedDate, usualDate } from '../../domain/orders/promised-date.ts'
import { artistFee } from '../../domain/payments/artist-fee.ts'
import { booksFrom } from '../../domain/payments/books.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatDay } from '../../domain/values/moment.ts'
import { cleanInput } from '../../http/clean-input.ts'
import type { Checkout } from '../../payload-types.ts'
import { followNeededBy, retime } from '../making/dates/bring-forward.ts'
import { shortenOffer } from '../making/offers/offer-store.ts'
import { packMore } from '../making/parcels/repack.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { changeCheckout } from '../payments/checkout/checkout-store.ts'
import { readTimeAway } from '../site/artists/read-time-away.ts'
import { tellOfMoreWork, tellOfTip } from './additions/artist-mails.ts'

/** The hours count from when the checkout was opened, so the date is the one that the customer saw. */
async function speedUp(
  req: PayloadRequest,
  order: LockedOrder,
  payment: Checkout,
  addition: Addition,
): Promise<LockedOrder> {
  const { deliveryHours } = addition
  if (!deliveryHours) return order
  const timing = { terms: { ...order.terms, deliveryHours }, timedFrom: payment.createdAt }
  if (usualDate({ ...order, ...timing }) >= promisedDate(order)) return order
  const earlierTiming = {
    deliveryHours: order.terms.deliveryHours,
    timedFrom: order.timedFrom ?? null,
    promisedAt: order.promisedAt ?? null,
    noHurry: Boolean(order.noHurry),
  }
  await changeCheckout(req, order, payment, { addition: { ...addition, earlierTiming } })
  return retime(req, order, { ...timing, promisedAt: null, noHurry: false })
}

/** An offer that is still open gets the shorter time of a rush order. Gives its new end, if it has one. */
async function hurryOffer(req: PayloadRequest, order: LockedOrder): Promise<Date | null> {
  const artist = idOf(order.artist)
  if (!artist || order.acceptedAt || !order.terms.rush) return null
  const away = await readTimeAway(req, artist)
  const end = new Date(offerEnd(order.terms, Date.parse(order.dueAt ?? ''), away, Date.now()))
  if (!(await shortenOffer(req, order, end))) return null
  await queueJob(req, 'expire-offer', { orderId: order.id }, { startAfter: end })
  return end
}

/**
 * What a paid addition or tip does to its order, whose amounts hold it already. This runs exactly once
 * for a payment. `stripe/confirm-payment.ts` then writes the ledger and mails the receipt.
 */
export async function payAddition(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
  session: PaymentSession,
): Promise<LockedOrder> {
  const names = payment.lines.map(({ name }) => name).join(', ')
  const summary = payment.kind === 'tip' ? names : `Added: ${names}`
  await addToHistory(req, before, { type: payment.kind, summary, actor: 'customer' })
  const { addition } = payment
  if (!addition) return before
  const books = { payment, ...booksFrom({ payment, refunds: [], disputes: [] }) }
  const pay = artistFee(books, { share: before.artistShare ?? 0 })
  if (addition.tipTo) {
    await tellOfTip(req, before, addition.tipTo, pay)
    return before
  }

  const { upgrade, addOns } = addition
  let order = await changeOrder(req, before, {
    ...includedAfter(before, { package: upgrade?.to, add: addOns }),
    shippingAddress: cleanInput(session.shippingAddress) ?? before.shippingAddress,
  })
  order = await speedUp(req, await packMore(req, before, order), payment, addition)
  // A parcel needs days of its own before the customer's day.
  if (!before.terms.needsShipping && order.terms.needsShipping)
    order = await followNeededBy(req, order)
  if (order.dueAt && order.dueAt !== before.dueAt) {
    const sooner = `Brought forward to ${formatDay(order.dueAt, await timeZoneOf(req, order))}`
    await addToHistory(req, order, { type: 'retime', summary: sooner, actor: 'shop' })
  }

  const isMusic = upgrade || addOns.some(({ kind }) => kind !== 'print')
  if (!isMusic && order.dueAt === before.dueAt) return order
  const answerBy = await hurryOffer(req, order)
  if (!(await tellOfMoreWork(req, before, order, { addition, pay, answerBy }))) {
    await alertAdmins(req, order, {
      kind: 'addition-alert',
      heading: 'A customer has added to an order',
      detail: `They paid for: ${names}. The order is with no artist who has a login, so please tell whoever makes it.`,
    })
  }
  return order
}
