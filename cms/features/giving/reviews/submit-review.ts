import type { PayloadRequest } from 'payload'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { ReviewRequest } from '../../../domain/site/review.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Review } from '../../../payload-types.ts'
import { currentSong } from '../../making/songs/song-store.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { isOwnProfile } from '../../site/artists/is-own-profile.ts'
import { artistOfSong } from '../credits/artist-of-song.ts'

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
    if (await isOwnProfile(req, user, artist))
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
