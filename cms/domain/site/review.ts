import * as z from 'zod/mini'
import { labelledText } from '../values/text.ts'

export const REVIEW_LIMITS = { customerName: 100, comment: 1000 }
export const RATINGS = { min: 1, max: 5 }

const NO_RATING = 'Please select a rating'
const BAD_RATING = `Rating must be between ${RATINGS.min} and ${RATINGS.max}`

/** What a customer writes. A rating of 0 is a row of stars that nobody has touched. */
export const reviewFormSchema = z.object(
  {
    customerName: labelledText('Name', REVIEW_LIMITS.customerName, 'Name is required'),
    rating: z.number(NO_RATING).check(
      z.refine((stars) => stars !== 0, { message: NO_RATING, abort: true }),
      z.refine(
        (stars) => Number.isInteger(stars) && stars >= RATINGS.min && stars <= RATINGS.max,
        BAD_RATING,
      ),
    ),
    comment: labelledText('Comment', REVIEW_LIMITS.comment, 'Comment is required'),
  },
  'Invalid review',
)
export type ReviewForm = z.infer<typeof reviewFormSchema>

/** The body of `POST /api/reviews`. The server takes the artist and occasion from the order. */
export const reviewRequestSchema = z.extend(reviewFormSchema, {
  order: z.uuid('Please choose the order that you are reviewing'),
})
export type ReviewRequest = z.infer<typeof reviewRequestSchema>

export const REVIEW_STATUS_LABELS = {
  waiting: 'Waiting',
  approved: 'Approved',
  rejected: 'Rejected',
}
export type ReviewStatus = keyof typeof REVIEW_STATUS_LABELS
