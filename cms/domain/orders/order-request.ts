import * as z from 'zod/mini'
import { PACKAGE_KEYS } from '../catalogue/catalogue.ts'
import { GENRES } from '../catalogue/genres.ts'
import { OCCASIONS } from '../catalogue/occasions.ts'
import { labelledText } from '../values/text.ts'
import { timeZoneSchema } from '../values/time-zone.ts'
import { neededByProblem, NOT_A_DATE } from './needed-by.ts'
import { wishesSchema } from './wishes.ts'

export const BRIEF_LIMITS = { occasionName: 50, recipientName: 100, story: 1000, keyMoments: 1000 }
export const MAX_ADD_ONS = 20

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

/** What the artist works from. */
export const briefSchema = z.object(
  {
    occasion: z.enum(OCCASIONS, 'Please choose an occasion'),
    occasionName: z.nullish(briefText('occasionName', 'Occasion', false)),
    genre: z.enum(GENRES, 'Please choose a genre'),
    artistId: z.nullish(z.uuid('Invalid artist')),
    recipientName: briefText('recipientName', 'Recipient name', true),
    story: briefText('story', 'Story', true),
    keyMoments: z.nullish(briefText('keyMoments', 'Key moments', false)),
    neededBy: z.nullish(neededBy),
    /** The buyer's, in which every day of the order is told. */
    timeZone: z.nullish(timeZoneSchema),
    wishes: z.nullish(wishesSchema),
    surprise: z.nullish(z.boolean('Invalid order data')),
  },
  'Invalid order data',
)
export type Brief = z.infer<typeof briefSchema>

/** The body of `POST /api/create-checkout`: choices only. The server decides the price. */
export const orderRequestSchema = z.object(
  {
    package: z.enum(PACKAGE_KEYS, 'Please choose a package'),
    addOns: z._default(
      z
        .array(
          z.string('Invalid add-on').check(z.maxLength(50, 'Invalid add-on')),
          'Invalid add-ons',
        )
        .check(z.maxLength(MAX_ADD_ONS, `Choose at most ${MAX_ADD_ONS} add-ons`)),
      [],
    ),
    orderDetails: briefSchema,
    /** The total that the customer was shown. If it is no longer right the response is 409. */
    expectedTotal: z.optional(z.int('Invalid order data')),
    /** Names the draft, so that paying for an edited draft replaces its earlier pending order. */
    draftId: z.optional(z.uuid('Invalid order data')),
  },
  'Invalid order data',
)
export type OrderRequest = z.infer<typeof orderRequestSchema>
