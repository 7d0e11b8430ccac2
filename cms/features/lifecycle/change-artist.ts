import type { PayloadRequest } from 'payload'
import { type Job, queueJob } from '../../adapters/job-queue.ts'
import { OFFER_STATE_LABELS } from '../../domain/making/offer.ts'
import { type Actor, OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { findMatch } from '../making/offers/find-match.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { artistChangedMail } from '../making/offers/offer-mails.ts'
import { artistName, currentOffer } from '../making/offers/offer-store.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withOrderIfAny } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { readStandings } from '../site/artists/standing.ts'
import { EXPIRE_OFFER, makeOffer, offerToMatch } from './offer.ts'
import { takeFromArtist } from './take-from-artist.ts'

interface Change {
  actor: Actor
  /** For admins alone. */
  note?: string | null
}

async function tellCustomer(
  req: PayloadRequest,
  before: Order,
  after: Order,
  { actor, note }: Change,
): Promise<void> {
  const summary = `${await artistName(req, before.artist)} cannot make this song`
  const next = after.artist
    ? `We have asked ${await artistName(req, after.artist)}.`
    : 'Our team is finding you another artist.'
  await addToHistory(req, after.id, { type: 'reassign', summary, actor, note })
  await mailCustomer(req, after, artistChangedMail(after, `${summary}. ${next}`))
}

/** After a decline, a hand-back or silence, the locked order goes to the next artist. */
export async function passOn(
  req: PayloadRequest,
  order: Order,
  state: 'declined' | 'handed_back' | 'expired',
  { actor, note }: Change,
): Promise<void> {
  const match = await findMatch(req, order)
  const why = actor === 'artist' ? undefined : `${OFFER_STATE_LABELS[state]}, so it has moved on.`
  const free = await takeFromArtist(req, order, state, why)
  const next = await renewFreeCancellation(req, await offerToMatch(req, free, match))
  await tellCustomer(req, order, next, { actor, note: note || OFFER_STATE_LABELS[state] })
  if (actor === 'admin')
    await recordAudit(req, 'order.decline', `Passed to the next artist: order ${order.number}`)
}

/** An admin's choice, whatever the artist's genres and queue. Null leaves the song to the shop. */
export async function assign(
  req: PayloadRequest,
  order: Order,
  artistId: string | null,
): Promise<void> {
  if (!OPEN_STATUSES.includes(order.status))
    throw new Refusal(409, 'Only an order that is paid and waiting for a song can be assigned.')
  if (artistId && (await readStandings(req, artistId)).length === 0)
    throw new Refusal(404, 'Artist not found', { field: 'artistId' })
  if (artistId === idOf(order.artist)) return

  const known = order.acceptedAt || (await currentOffer(req, order))?.origin === 'chosen'
  const free = await takeFromArtist(req, order, 'withdrawn', 'The shop has reassigned it.')
  const offered = artistId ? await makeOffer(req, free, artistId, 'assigned') : free
  const next = await renewFreeCancellation(req, offered)
  if (known) await tellCustomer(req, order, next, { actor: 'admin' })
  const name = artistId ? await artistName(req, artistId) : 'nobody'
  await recordAudit(req, 'order.assign', `Assigned to ${name}: order ${order.number}`)
}

export const expireOffer: Job<{ orderId: string }> = {
  name: EXPIRE_OFFER,
  run: (outer, { orderId }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const offer = await currentOffer(req, order)
      if (offer?.state !== 'open' || !offer.expiresAt) return
      // This is an earlier offer's timer, or the database's clock is ahead of ours.
      const startAfter = new Date(offer.expiresAt)
      if (startAfter > new Date()) return queueJob(req, expireOffer, { orderId }, { startAfter })
      await passOn(req, order, 'expired', { actor: 'shop' })
    }),
}
