import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { labelledText } from '../values/text.ts'
import { isTimeZone } from '../values/time-zone.ts'
import { GIFT_LIMITS } from './gift.ts'

function isNearEnough(moment: string): boolean {
  const time = Date.parse(moment)
  // A year such as 0049 would be read back from the database as 2049, and lock the gift.
  return !(time < 0 || time > Date.now() + GIFT_LIMITS.revealYears * 366 * 86_400_000)
}

export const giftWordsSchema = z.object({
  dedication: labelledText('Dedication', GIFT_LIMITS.dedication),
  signature: labelledText('Name', GIFT_LIMITS.name),
  allowDownload: z.boolean(),
  linkPreview: z.boolean(),
})

/** The body of `POST /api/orders/:id/share`. What is left out stays as it is. */
export const shareSchema = z.partial(
  z.extend(giftWordsSchema, {
    revealAt: z.nullable(
      z.iso
        .datetime({
          offset: true,
          error: 'The reveal must be a date and time with its zone, such as 2027-06-05T18:00:00Z.',
        })
        .check(
          z.refine(isNearEnough, `The reveal must be within ${GIFT_LIMITS.revealYears} years.`),
        ),
    ),
    timeZone: z
      .string()
      .check(z.refine(isTimeZone, 'The time zone must be a name such as America/New_York.')),
  }),
)
export type ShareRequest = z.infer<typeof shareSchema>

const photoId = z.guid('The photo must be named by its id.')
const PLACES = `The position must be a whole number from 0 to ${GIFT_LIMITS.photos - 1}.`

export const removePhotoSchema = z.object({ photo: z.optional(photoId) })
export const movePhotoSchema = z.object({
  photo: photoId,
  position: z.int(PLACES).check(z.gte(0, PLACES), z.lt(GIFT_LIMITS.photos, PLACES)),
})

export const giftMailSchema = z.object({
  name: labelledText('Name', GIFT_LIMITS.name, 'Name is required'),
  email: emailAddress,
})

export const thanksSchema = z.object({
  text: labelledText('Your thank-you', GIFT_LIMITS.thanks, 'Please write a few words first.'),
})
