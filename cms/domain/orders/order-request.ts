import * as z from 'zod/mini'
import { UNKNOWN_LANGUAGE } from '../artists/sings-in.ts'
import { keySchema } from '../catalogue/key-schema.ts'
import { carriedSourceSchema } from '../site/source.ts'
import { labelledText } from '../values/text.ts'
import { timeZoneSchema } from '../values/time-zone.ts'
import { neededByProblem, NOT_A_DATE } from './needed-by.ts'
import { wishesSchema } from './wishes.ts'

export const BRIEF_LIMITS = { occasionName: 50, recipientName: 100, story: 1000, keyMoments: 1000 }
export const MAX_ADD_ONS = 20

/** For one that is missing, or that the shop has never had. */
export const UNCHOSEN = {
  package: 'Please choose a package',
  occasion: 'Please choose an occasion',
  genre: 'Please choose a genre',
}

function briefText(
  field: keyof typeof BRIEF_LIMITS,
  label: string,
  required: boolean,
): z.ZodMiniString<string> {
  return labelledText(label, BRIEF_LIMITS[field], required ? `${label} is required` : undefined)
}

const neededBy = z.string(NOT_A_DATE).check(
  z.trim(),
  z.refine((day) => !day || !neededByProblem(day, Date.now()), {
    error: ({ input }) => neededByProblem(String(input), Date.now()),
  }),
)

const NOT_A_MOMENT = 'The expected date must be a time such as 2027-02-14T12:00:00Z'
const isMoment = (text: string): boolean => /^\d{4}-.+T/.test(text) && Date.parse(text) > 0

/** What the artist works from. */
export const briefSchema = z.object(
  {
    occasion: keySchema(UNCHOSEN.occasion),
    occasionName: z.nullish(briefText('occasionName', 'Occasion', false)),
    genre: keySchema(UNCHOSEN.genre),
    /** A code from `LANGUAGES`. Left out, any artist of the genre may make the song. */
    language: z.nullish(z.string(UNKNOWN_LANGUAGE).check(z.trim(), z.toLowerCase())),
    artistId: z.nullish(z.uuid('Invalid artist')),
    recipientName: briefText('recipientName', 'Recipient name', true),
    story: briefText('story', 'Story', true),
    keyMoments: z.nullish(briefText('keyMoments', 'Key moments', false)),
    neededBy: z.nullish(neededBy),
    /** Moves the due date to a week before `neededBy`. */
    noHurry: z.nullish(z.boolean('"No hurry" must be true or false')),
    /** The buyer's, in which every day of the order is told. */
    timeZone: z.nullish(timeZoneSchema),
    wishes: z.nullish(wishesSchema),
    surprise: z.nullish(z.boolean('Invalid order data')),
    approveLyrics: z.nullish(z.boolean('Invalid order data')),
  },
  'Invalid order data',
)
export type Brief = z.infer<typeof briefSchema>

export const discountCodeSchema = z
  .string('The discount code must be text')
  .check(z.maxLength(100, 'That discount code is too long'))

/** The body of `POST /api/create-checkout`: choices only. The server decides the price. */
export const orderRequestSchema = z.object(
  {
    package: keySchema(UNCHOSEN.package),
    addOns: z._default(
      z
        .array(
          z.string('Invalid add-on').check(z.maxLength(50, 'Invalid add-on')),
          'Invalid add-ons',
        )
        .check(z.maxLength(MAX_ADD_ONS, `Choose at most ${MAX_ADD_ONS} add-ons`)),
      [],
    ),
    discountCode: z.nullish(discountCodeSchema),
    orderDetails: briefSchema,
    /** Consent to each reminder about this song. Left out, it stays as it is. */
    remindUnfinished: z.nullish(z.boolean('"remindUnfinished" must be true or false')),
    remindNextYear: z.nullish(z.boolean('"remindNextYear" must be true or false')),
    /** The total that the customer was shown. If it is no longer right the response is 409. */
    expectedTotal: z.optional(z.int('Invalid order data')),
    /** What the customer read about tax. If it would be added unannounced the response is 409. */
    expectedTax: z.optional(z.string('Invalid order data')),
    /** Likewise for the currency that it was shown in. */
    expectedCurrency: z.optional(z.string('Invalid order data')),
    /** The date that the customer was shown. If theirs would be a later day the response is 409. */
    expectedDueAt: z.optional(
      z.string('Invalid order data').check(z.refine(isMoment, NOT_A_MOMENT)),
    ),
    /** Where the buyer came from. */
    source: carriedSourceSchema,
    /** Names the draft, so that paying for an edited draft replaces its earlier pending order. */
    draftId: z.optional(z.uuid('Invalid order data')),
  },
  'Invalid order data',
)
export type OrderRequest = z.infer<typeof orderRequestSchema>
