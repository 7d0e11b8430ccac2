import type { PayloadRequest } from 'payload'
import { usualGreeting } from '../../domain/making/offer.ts'
import { Refusal } from '../../http/refusal.ts'
import { postMessage } from '../making/conversation/post-message.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { acceptedForYouMail, workBegunMail } from '../making/offers/offer-mails.ts'
import { markOffer } from '../making/offers/offer-store.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { moveToStarted } from '../orders/record/move-order.ts'
import type { Maker } from '../orders/record/order-access.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { readStage } from '../orders/stage/order-stage.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { artistName } from '../site/artists/artist-store.ts'

/** The artist takes the order on, or an admin does so for them. */
export async function acceptOffer(
  req: PayloadRequest,
  offered: LockedOrder,
  actor: Maker,
  greeting?: string | null,
): Promise<LockedOrder> {
  if ((await readStage(req, offered)) !== 'offered') {
    throw new Refusal(409, 'This order has no offer to accept.')
  }
  const name = await artistName(req, offered.artist)
  await markOffer(req, offered, 'accepted')
  let order = await changeOrder(req, offered, { acceptedAt: new Date().toISOString() })

  if (order.status === 'paid') {
    order = await moveToStarted(req, order, actor)
  } else {
    // One that was handed back, or is being revised, is in progress already.
    const summary = `${name} took over the song`
    await addToHistory(req, order, { type: 'accept', summary, actor })
    if (actor === 'admin')
      await recordAudit(req, 'order.accept', `${summary}: order ${order.number}`)
  }

  order = await beginLastFreeHours(req, order, name)
  await postMessage(req, order, { author: 'artist', text: greeting || usualGreeting(name, order) })
  if (actor === 'admin') await mailArtist(req, order, acceptedForYouMail(order))
  return order
}

/** An admin starts the order: for its artist, or for the shop itself if it has none. */
export async function startWork(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  if ((await readStage(req, order)) === 'offered') return acceptOffer(req, order, 'admin')
  const started = await moveToStarted(req, order, 'admin')
  const own = await changeOrder(req, started, { madeByShop: !order.artist })
  return beginLastFreeHours(req, own, 'Our own team')
}

/** A customer who lost their chosen artist may still cancel for a while, and is told for how long. */
async function beginLastFreeHours(
  req: PayloadRequest,
  before: LockedOrder,
  maker: string,
): Promise<LockedOrder> {
  const order = await renewFreeCancellation(req, before)
  if (order.freeCancelUntil) await mailCustomer(req, order, workBegunMail(order, maker))
  return order
}
