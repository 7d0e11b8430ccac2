import type { PayloadRequest } from 'payload'
import { usualGreeting } from '../../domain/making/offer.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { postMessage } from '../making/conversation/post-message.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { acceptedForYouMail } from '../making/offers/offer-mails.ts'
import { artistName, markOffer } from '../making/offers/offer-store.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { moveOrder } from '../orders/record/move-order.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

export function isOnOffer(order: Order): boolean {
  return OPEN_STATUSES.includes(order.status) && Boolean(order.artist) && !order.acceptedAt
}

/** With the order locked. One that was handed back, or is being revised, is in progress already. */
export async function acceptOffer(
  req: PayloadRequest,
  offered: Order,
  actor: 'artist' | 'admin',
  greeting?: string | null,
): Promise<Order> {
  if (!isOnOffer(offered)) throw new Refusal(409, 'This order has no offer to accept.')
  const name = await artistName(req, offered.artist)
  const changes = { acceptedAt: new Date().toISOString() }
  await markOffer(req, offered, 'accepted')

  let order: Order
  if (offered.status === 'paid') {
    order = await moveOrder(req, offered.id, { move: 'start', actor, changes })
  } else {
    const summary = `${name} took over the song`
    order = await changeOrder(req, offered, changes)
    await addToHistory(req, order.id, { type: 'accept', summary, actor })
    if (actor === 'admin')
      await recordAudit(req, 'order.accept', `${summary}: order ${order.number}`)
  }
  order = await renewFreeCancellation(req, order)
  await postMessage(req, order, { author: 'artist', text: greeting || usualGreeting(name, order) })
  if (actor === 'admin') await mailArtist(req, order, acceptedForYouMail(order))
  return order
}

/** An admin starts a locked order: for its artist, or for the shop itself if it has none. */
export async function startWork(req: PayloadRequest, order: Order): Promise<Order> {
  if (isOnOffer(order)) return acceptOffer(req, order, 'admin')
  const started = await moveOrder(req, order.id, { move: 'start', actor: 'admin' })
  return renewFreeCancellation(req, started)
}
