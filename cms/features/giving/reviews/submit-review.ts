import type { PayloadRequest } from 'payload'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { ReviewRequest } from '../../../domain/site/review.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Review } from '../../../payload-types.ts'
import { linesOf } from '../../making/earnings/ledger.ts'
import { currentSong } from '../../making/songs/song-store.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { profileOf } from '../../site/artists/is-own-profile.ts'
import { artistOfSong } from '../credits/artist-of-song.ts'

/** Whoever first delivered the song had a part too, though another may have revised it. */
async function hadPartIn(
  req: PayloadRequest,
  order: Order,
  self: string | null,
  credited?: string | null,
): Promise<boolean> {
  if (!self) return false
  const earners = (await linesOf(req, order)).map(({ artist }) => idOf(artist))
  return [credited, idOf(order.artist), ...earners].includes(self)
}

/** One review for each delivered order, by its owner. It always starts in the queue. */
export function submitReview(outer: PayloadRequest, request: ReviewRequest): Promise<Review> {
  const { id: user } = currentUser(outer)
  return withLockedOrder(outer, request.order, async (req, order) => {
    if (idOf(order.user) !== user) throw new Refusal(404, 'Order not found')
    if (!isDelivered(order)) {
      throw new Refusal(409, 'You can review an order once its song has been delivered.')
    }
    const where = { order: { equals: order.id } }
    if ((await req.payload.count({ collection: 'reviews', where, req })).totalDocs > 0) {
      throw new Refusal(409, 'You have already reviewed this order.', { code: 'already-reviewed' })
    }
    const song = await currentSong(req, order)
    const artist = song && (await artistOfSong(req, order, song))
    if (await hadPartIn(req, order, await profileOf(req, user), artist))
      throw new Refusal(403, 'You cannot review a song that you made.', { code: 'own_order' })
    const data = { ...request, user, artist, occasion: order.occasion, fictional: order.fictional }
    return req.payload.create({ collection: 'reviews', data, depth: 0, req })
  })
}

/** Lets the dashboard stop offering a review, without showing one that is not approved. */
export async function reviewedOrders(req: PayloadRequest): Promise<string[]> {
  const { docs } = await req.payload.find({
    collection: 'reviews',
    where: { user: { equals: currentUser(req).id } },
    select: { order: true },
    pagination: false,
    depth: 0,
    req,
  })
  return docs.flatMap(({ order }) => idOf(order) ?? [])
}
