import type { PayloadRequest } from 'payload'
import { AWAITS_TERMS } from '../../domain/artists/artist-terms.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import { customerKnowsArtist, recordChangeOfArtist } from '../making/offers/change-of-artist.ts'
import { renewFreeCancellation } from '../making/offers/free-cancellation.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { artistName } from '../site/artists/artist-store.ts'
import { isOwnProfile } from '../site/artists/is-own-profile.ts'
import { readStandings } from '../site/artists/standing.ts'
import { isAwaitingTerms } from '../site/artists/terms-wait.ts'
import { offerOrder } from './offer.ts'
import { takeFromArtist } from './take-from-artist.ts'

/** An admin picks the artist, whatever their genres and queue. Null leaves the song to the shop. */
export async function assignOrder(
  req: PayloadRequest,
  order: LockedOrder,
  artistId: string | null,
): Promise<void> {
  if (!OPEN_STATUSES.includes(order.status))
    throw new Refusal(409, 'Only an order that is paid and waiting for a song can be assigned.')
  if (artistId && (await readStandings(req, artistId)).length === 0)
    throw new Refusal(404, 'Artist not found', { field: 'artistId' })
  if (artistId ? artistId === idOf(order.artist) : order.madeByShop) return
  if (artistId && (await isAwaitingTerms(req, artistId))) {
    const message = `${await artistName(req, artistId)} ${AWAITS_TERMS} yet, so cannot be given an order.`
    throw new Refusal(409, message, { field: 'artistId', code: 'awaits_terms' })
  }
  if (await isOwnProfile(req, idOf(order.user), artistId)) {
    const message = 'This artist placed the order, so they cannot make it. Please choose another.'
    throw new Refusal(409, message, { code: 'own_order', field: 'artistId' })
  }

  const customerKnows = await customerKnowsArtist(req, order)
  const free = await takeFromArtist(req, order, 'withdrawn', 'The shop has reassigned it.')
  const offered = artistId
    ? await offerOrder(req, free, artistId, 'assigned')
    : await changeOrder(req, free, { madeByShop: true })
  const next = await renewFreeCancellation(req, offered)
  await recordChangeOfArtist(req, order, next, { actor: 'admin', customerKnows })
  const name = artistId ? await artistName(req, artistId) : 'nobody'
  await recordAudit(req, 'order.assign', `Assigned to ${name}: order ${order.number}`)
}
