import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { orders } from '../../db-schema.ts'
import { describeOwed, type OwedItem } from '../../domain/accounts/owed-to-account.ts'
import { owesInstrumental } from '../../domain/making/song-states.ts'
import { stillOwed } from '../../domain/making/still-owed.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { formatMoney } from '../../domain/values/money.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import { refuseStale } from '../../http/refuse-stale.ts'
import type { Order, User } from '../../payload-types.ts'
import { orderGoneMail } from '../making/offers/offer-mails.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { dropWaitingFiles } from '../making/songs/song-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { findOrders, type LockedOrder, lockOrders } from '../orders/record/order-store.ts'
import { checkoutsOf } from '../payments/checkout/checkout-store.ts'
import { syncLater } from '../payments/checkout/sync-later.ts'
import { cancelOrder } from './cancel.ts'

async function owedOn(req: PayloadRequest, order: Order): Promise<OwedItem[]> {
  const orderNumber = order.number
  const owed: OwedItem[] = []
  if (order.amountOwed > 0)
    owed.push({ orderNumber, kind: 'money', what: `A refund of ${formatMoney(order.amountOwed)}` })
  const shipped = order.terms.needsShipping && Boolean(await readShipment(req, order.id))
  const what = stillOwed(order, { shipped }).join(', ')
  const kind = OPEN_STATUSES.includes(order.status) ? 'song' : 'extras'
  return what ? [...owed, { orderNumber, kind, what }] : owed
}

export async function owedToAccount(req: PayloadRequest, userId: string): Promise<OwedItem[]> {
  const owed: OwedItem[] = []
  for (const order of await findOrders(req, eq(orders.user, userId)))
    owed.push(...(await owedOn(req, order)))
  return owed
}

function refusalFor(owed: OwedItem[], givesUp: boolean): Refusal | null {
  const song = owed.find(({ kind }) => kind === 'song')
  if (song) {
    const message = `Order ${song.orderNumber} is paid and not yet delivered. The account can be deleted once it is delivered or refunded.`
    return new Refusal(409, message, { code: 'open_order' })
  }
  const list = `The shop still owes: ${owed.map(describeOwed).join('; ')}.`
  if (owed.some(({ kind }) => kind === 'money')) {
    const message = `${list} The account can be deleted once the money has gone back.`
    return new Refusal(409, message, { code: 'money_owed' })
  }
  if (owed.length === 0 || givesUp) return null
  const message = `${list} The account can be deleted once that has been sent, or if its owner gives it up. Deleting it also ends its gift links.`
  return new Refusal(409, message, { code: 'still_owed' })
}

async function recordGivingUp(
  req: PayloadRequest,
  order: LockedOrder,
  what: string,
): Promise<void> {
  // The summary holds the items, because deleting the account erases every note in the history.
  await alertAdmins(req, order, {
    kind: 'given-up-alert',
    heading: `The customer gave up: ${what}`,
    detail: 'They deleted their account, so nothing more is to be made or posted for this order.',
  })
  if (owesInstrumental(order)) {
    const why = 'The customer no longer wants the instrumental.'
    await mailArtist(req, order, orderGoneMail(order, why))
  }
  await dropWaitingFiles(req, order)
}

/**
 * A customer's account is deleted. That waits for whatever they are owed, except extras that they
 * give up. Unpaid orders are cancelled, so that nobody pays for a story that is gone.
 */
export async function closeOrdersOfAccount(req: PayloadRequest, user: User): Promise<void> {
  const owed = await owedToAccount(req, user.id)
  const refusal = refusalFor(owed, req.context.givesUpExtras === true)
  if (refusal) throw refusal
  refuseStale(
    req.context.seen as Seen | undefined,
    { owed: owed.map(describeOwed) },
    {
      explain: () => 'What we owe you has changed. Please look at the list again.',
    },
  )

  for (const order of await lockOrders(req, eq(orders.user, user.id))) {
    const extras = owed.find(({ orderNumber }) => orderNumber === order.number)
    if (extras) await recordGivingUp(req, order, extras.what)
    const summary = 'Cancelled, because the account was deleted'
    if (order.status === 'pending') await cancelOrder(req, order, { actor: 'shop', summary })
    // The job closes the payment page of an addition or a tip.
    else if ((await checkoutsOf(req, order.id, 'open')).length > 0) await syncLater(req, order)
  }
}
