import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import { languageName } from '../../domain/artists/languages.ts'
import { offerEnd } from '../../domain/making/offer.ts'
import { isLate } from '../../domain/orders/order-moves.ts'
import type { Offer } from '../../payload-types.ts'
import { feeOnOffer } from '../making/earnings/artist-share.ts'
import { shareChanges } from '../making/earnings/fix-share.ts'
import type { Match } from '../making/offers/find-match.ts'
import { offerMail } from '../making/offers/offer-mails.ts'
import { addOffer } from '../making/offers/offer-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { mailArtist } from '../orders/notices/mail-artist.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { artistLogin } from '../site/artists/artist-store.ts'
import { requireRates } from '../site/artists/rates.ts'
import { readTimeAway } from '../site/artists/read-time-away.ts'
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
    ? new Date(
        offerEnd(
          order.terms,
          Date.parse(order.dueAt ?? ''),
          await readTimeAway(req, artist),
          Date.now(),
        ),
      )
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
    await mailArtist(req, order, offerMail(order, { fee, feeNote, expires }))
  } else if (origin === 'chosen') {
    await alertAdmins(req, order, {
      kind: 'no-login-alert',
      heading: 'An order needs you to answer for its artist',
      detail: `The customer chose ${name}, who has no login. Ask them, then start the work for them or assign another artist.`,
    })
  }
  return order
}

/** To the best match. Admins are told if there is none, or none who can keep the date. */
export async function offerToMatch(
  req: PayloadRequest,
  order: LockedOrder,
  match: Match | undefined,
): Promise<LockedOrder> {
  if (match) {
    const offered = await offerOrder(req, order, match.artist, 'matched')
    // An order that is late already has had its own alert.
    if (!match.inTime && !isLate(order, new Date())) {
      await alertAdmins(req, offered, {
        kind: 'no-time-alert',
        heading: 'An order may miss its date',
        detail:
          'No artist has the time to make it by its due date, so it went to the one who can be soonest. Assign another, or tell the customer.',
      })
    }
    return offered
  }
  const sings = order.language ? ` and sings in ${languageName(order.language)}` : ''
  await alertAdmins(req, order, {
    kind: 'unassigned-alert',
    heading: 'An order has no artist',
    detail: `No artist who plays this genre${sings} can be asked now. The shop tries again whenever one has room. You can also assign one, or cancel the order.`,
  })
  return order
}
