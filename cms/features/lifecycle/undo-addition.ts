import type { PayloadRequest } from 'payload'
import type { OrderLine } from '../../domain/catalogue/quote.ts'
import type { Addition, HeldPackage } from '../../domain/making/addition.ts'
import { includedAfter } from '../../domain/making/grow-order.ts'
import { packingOf } from '../../domain/making/parcel.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatDay } from '../../domain/values/moment.ts'
import type { Checkout, Order } from '../../payload-types.ts'
import { retime } from '../making/dates/bring-forward.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { packLess } from '../making/parcels/repack.ts'
import { markSong, songsOf } from '../making/songs/song-store.ts'
import { mailCustomer, viewOrder } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { changeCheckout, paymentsOf } from '../payments/checkout/checkout-store.ts'
import { tellOfLessWork } from './additions/artist-mails.ts'

/** The package that is left without this upgrade, and without those before it that were undone too. */
function packageUnder(from: HeldPackage, earlier: Checkout[]): HeldPackage {
  const at = earlier.findLastIndex(
    ({ addition }) => addition?.upgrade?.to.line.key === from.line.key,
  )
  const { upgrade, undone } = earlier[at]?.addition ?? {}
  return upgrade && undone ? packageUnder(upgrade.from, earlier.slice(0, at)) : from
}

/** What the order loses: whatever of the addition has not reached the customer. */
async function lossOf(
  req: PayloadRequest,
  order: Order,
  { id }: Checkout,
  { addOns, upgrade }: Addition,
): Promise<{ remove: OrderLine[]; package?: HeldPackage }> {
  const present = (await readShipment(req, order.id)) ? [packingOf(order)] : []
  const sent = [...(order.earlierParcels ?? []), ...present]
  const remove = addOns.filter(({ kind, key }) => {
    if (kind === 'print') return !sent.some(({ keys }) => keys.includes(key))
    return !order.deliveredAt || (kind === 'instrumental' && !order.instrumental)
  })
  // A later upgrade was paid for by itself, and stands.
  if (upgrade?.to.line.key !== order.package) return { remove }

  const used = (await paymentsOf(req, order.id)).filter(({ status }) => status === 'paid')
  const earlier = used.slice(
    0,
    used.findIndex((each) => each.id === id),
  )
  const { line, terms } = packageUnder(upgrade.from, earlier)
  const includesCd = terms.includesCd || sent.some(({ hadCd }) => hadCd)
  const songMinutes = (order.deliveredAt ? order.terms : terms).songMinutes
  return { remove, package: { line, terms: { ...terms, includesCd, songMinutes } } }
}

async function dropInstrumental(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  for (const { id, kind, state } of await songsOf(req, order)) {
    if (kind === 'instrumental' && (state === 'waiting' || id === idOf(order.instrumental)))
      await markSong(req, order, id, { state: 'replaced' })
  }
  return changeOrder(req, order, { instrumental: null })
}

/** All of an addition's money has gone back, and its order stands. This runs once for a payment. */
export async function undoAddition(
  req: PayloadRequest,
  before: LockedOrder,
  payment: Checkout,
): Promise<LockedOrder> {
  const { addition } = payment
  if (!addition) return before
  const loss = await lossOf(req, before, payment, addition)
  await changeCheckout(req, before, payment, { addition: { ...addition, undone: true } })
  const lost = [...(loss.package ? payment.lines.slice(0, 1) : []), ...loss.remove]
  if (lost.length === 0) return before

  let order = await packLess(req, await changeOrder(req, before, includedAfter(before, loss)))
  if (loss.remove.some(({ kind }) => kind === 'instrumental'))
    order = await dropInstrumental(req, order)
  // Unless something else has set the date since.
  const setTheDate = Date.parse(order.timedFrom ?? '') === Date.parse(payment.createdAt)
  if (addition.earlierTiming && setTheDate && !order.deliveredAt) {
    const { deliveryHours, ...timing } = addition.earlierTiming
    order = await retime(req, order, { ...timing, terms: { ...order.terms, deliveryHours } })
  }

  const names = lost.map(({ name }) => name).join(', ')
  const day =
    order.dueAt !== before.dueAt && formatDay(order.dueAt ?? '', await timeZoneOf(req, order))
  const summary = `No longer included, as the payment went back: ${names}${day ? `. The song is due on ${day}` : ''}`
  await addToHistory(req, order, { type: 'undo-addition', summary, actor: 'shop' })
  await mailCustomer(req, order, {
    kind: 'addition-removed',
    subject: `A change to order ${order.number}`,
    heading: 'An addition was taken off your order',
    paragraphs: [
      `As its payment is being returned, your order no longer includes: ${names}. The rest of it stands.`,
      ...(day ? [`You will now have the song by ${day}.`] : []),
    ],
    action: viewOrder(order),
  })
  if (lost.some(({ kind }) => kind !== 'print')) await tellOfLessWork(req, before, order, names)
  return order
}
