import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import { offerHours } from '../../domain/making/offer.ts'
import type { Offer } from '../../payload-types.ts'
import { feeOnOffer } from '../making/earnings/artist-share.ts'
import { shareChanges } from '../making/earnings/fix-share.ts'
import { offerMail } from '../making/offers/offer-mails.ts'
import { addOffer } from '../making/offers/offer-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { artistLogin } from '../site/artists/artist-store.ts'
import { requireRates } from '../site/artists/rates.ts'
import { noteQueueChange } from '../site/artists/standing.ts'

/** The order is put before an artist, where it takes a place in their queue. */
export async function offerOrder(
  req: PayloadRequest,
  before: LockedOrder,
  artist: string,
  origin: Offer['origin'],
): Promise<LockedOrder> {
  const { name, share } = await requireRates(req, artist)
  const order = await changeOrder(req, before, {
    artist,
    madeByShop: false,
    ...shareChanges(before, share),
  })
  // An admin answers for an artist who has no login, so that offer does not run out.
  const expires = (await artistLogin(req, artist))
    ? new Date(Date.now() + offerHours(order.terms) * 3_600_000)
    : undefined
  await addOffer(req, order, { artist, origin, share, expiresAt: expires?.toISOString() })
  await addToHistory(req, order, {
    type: 'offer',
    summary: `Offered to ${name}`,
    actor: origin === 'assigned' ? 'admin' : 'shop',
    internal: true,
  })
  await noteQueueChange(req, artist)

  if (expires) {
    await queueJob(req, 'expire-offer', { orderId: order.id }, { startAfter: expires })
    const { fee, feeNote } = await feeOnOffer(req, order)
    await mailArtist(req, order, offerMail(order, fee, feeNote))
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
  order: LockedOrder,
  match: string | undefined,
): Promise<LockedOrder> {
  if (match) return offerOrder(req, order, match, 'matched')
  await alertAdmins(req, order, {
    kind: 'unassigned-alert',
    heading: 'An order has no artist',
    detail: 'No artist who plays this genre is left to ask. Assign one, or cancel the order.',
  })
  return order
}
