import { loggedIn } from '../../../access/rules.ts'
import { reviewRequestSchema } from '../../../domain/site/review.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { anyFictional } from '../../platform/publishing/fictional-field.ts'
import { reviewData } from './personal-data.ts'
import { publicReviews } from './public-reviews.ts'
import { Reviews } from './reviews.ts'
import { reviewedOrders, submitReview } from './submit-review.ts'

export const reviewsFeature: Feature = {
  collections: [Reviews],
  personalData: reviewData,
  snapshot: async (req) => ({
    reviews: await publicReviews(req),
    fictional: await anyFictional(req, 'reviews'),
  }),
  endpoints: [
    endpoint({
      method: 'post',
      path: '/reviews',
      access: loggedIn,
      body: reviewRequestSchema,
      async handle({ req, body }) {
        const doc = await submitReview(req, body)
        const message = 'Review submitted! It will appear after admin approval.'
        return Response.json({ doc, message }, { status: 201 })
      },
    }),
    endpoint({
      method: 'get',
      path: '/reviews/mine',
      access: loggedIn,
      handle: async ({ req }) => ({ reviewedOrders: await reviewedOrders(req) }),
    }),
  ],
}
