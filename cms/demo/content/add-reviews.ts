import type { Payload } from 'payload'
import type { ArtistIds } from './add-artists.ts'
import { APPROVED_REVIEWS, WAITING_REVIEWS } from './words/reviews.ts'

const DAY_MS = 86_400_000

export async function addReviews(payload: Payload, artists: ArtistIds): Promise<void> {
  for (const [index, review] of [...WAITING_REVIEWS, ...APPROVED_REVIEWS].entries()) {
    const [artist, occasion, rating, customerName, comment] = review
    // Ever further apart, back to about ten months ago.
    const daysAgo = index + index ** 2 / 3.3
    const data = {
      artist: artists[artist],
      occasion,
      rating,
      customerName,
      comment,
      approved: index >= WAITING_REVIEWS.length,
      fictional: true,
      createdAt: new Date(Date.now() - daysAgo * DAY_MS).toISOString(),
    }
    await payload.create({ collection: 'reviews', data, depth: 0 })
  }
}
