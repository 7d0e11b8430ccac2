import type { PayloadRequest } from 'payload'
import { addRow, readGlobal } from '../../adapters/flat-rows.ts'
import { queueJob } from '../../adapters/job-queue.ts'
import { offerHours } from '../../domain/making/offer.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Offer, Order } from '../../payload-types.ts'
import { feeOnOffer } from '../making/earnings/artist-share.ts'
import { findMatch } from '../making/offers/find-match.ts'
import { offerMail } from '../making/offers/offer-mails.ts'
import { artistName } from '../making/offers/offer-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { artistLogin, mailArtist } from '../orders/notices/mail-artist.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { noteQueueChange } from '../site/artists/standing.ts'

export const EXPIRE_OFFER = 'expire-offer'

/** Puts a locked order before an artist, where it takes a place in their queue. */
export async function makeOffer(
  req: PayloadRequest,
  before: Order,
  artist: string,
  origin: Offer['origin'],
): Promise<Order> {
  const order = await changeOrder(req, before, { artist })
  const name = await artistName(req, artist)
  const expires = (await artistLogin(req, artist))
    ? new Date(Date.now() + offerHours(order.terms) * 3_600_000)
    : undefined
  const expiresAt = expires?.toISOString()
  await addRow(req, 'offers', { order: order.id, artist, origin, state: 'open', expiresAt })
  await addToHistory(req, order.id, {
    type: 'offer',
    summary: `Offered to ${name}`,
    actor: origin === 'assigned' ? 'admin' : 'shop',
    internal: true,
  })
  await noteQueueChange(req, artist)

  if (expires) {
    await queueJob(req, { name: EXPIRE_OFFER }, { orderId: order.id }, { startAfter: expires })
    await mailArtist(req, order, offerMail(order, await feeOnOffer(req, order)))
  } else if (origin === 'chosen') {
    await alertAdmins(req, order, {
      kind: 'no-login-alert',
      heading: 'An order needs you to answer for its artist',
      detail: `The customer chose ${name}, who has no login. Ask them, then start the work for them or assign another artist.`,
    })
  }
  return order
}

/** To the best match, or to the admins if there is none. */
export async function offerToMatch(
  req: PayloadRequest,
  order: Order,
  match: string | undefined,
): Promise<Order> {
  if (match) return makeOffer(req, order, match, 'matched')
  await alertAdmins(req, order, {
    kind: 'unassigned-alert',
    heading: 'An order has no artist',
    detail: 'No artist who plays this genre is left to ask. Assign one, or cancel the order.',
  })
  return order
}

/** Runs once, in the transaction that makes the order paid. */
export async function offerPaidOrder(req: PayloadRequest, paid: Order): Promise<void> {
  const { artistShare } = await readGlobal(req, 'shop-settings')
  const order = await changeOrder(req, paid, { artistShare })
  const chosen = idOf(order.artist)
  if (chosen) await makeOffer(req, order, chosen, 'chosen')
  else await offerToMatch(req, order, await findMatch(req, order))
}
