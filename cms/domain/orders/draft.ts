import * as z from 'zod/mini'
import { keySchema } from '../catalogue/key-schema.ts'
import { carriedSourceSchema } from '../site/source.ts'
import { groupDigits } from '../values/money.ts'
import { seenSchema } from '../values/seen.ts'
import { countCharacters } from '../values/text.ts'
import { MAX_ADD_ONS } from './order-request.ts'
import { NO_WISHES } from './wishes.ts'

export const DRAFT_LIFETIME_MS = 30 * 24 * 3_600_000

export const MAX_DRAFTS = 20

/** Far above what an order takes, so that a pasted letter is still there to be shortened. */
const DRAFT_TEXT_MAX = 20_000

export const BUILDER_STEPS = ['occasion', 'style', 'artist', 'story', 'package', 'review'] as const
export type BuilderStep = (typeof BUILDER_STEPS)[number]

const text = z._default(z.string(), '')
/** It may name something that has since been retired, which the builder then asks for again. */
const key = z._default(z.nullable(keySchema()), null)

/** Null until the box is touched, which spares everyone else a look at their consents. */
const tick = z._default(z.nullable(z.boolean()), null)

/** The builder's form. Every field has a default, so a draft from before a new field still opens. */
export const draftChoicesSchema = z.object({
  occasion: key,
  occasionName: text,
  genre: key,
  language: text,
  artistId: z._default(z.nullable(z.uuid()), null),
  recipientName: text,
  story: text,
  keyMoments: text,
  neededBy: text,
  noHurry: z._default(z.boolean(), false),
  surprise: z._default(z.boolean(), false),
  approveLyrics: z._default(z.boolean(), false),
  wishes: z._default(
    z.object({
      relationship: text,
      mood: text,
      voice: text,
      mustSay: text,
      neverSay: text,
      pronunciation: text,
      recordingId: text,
    }),
    NO_WISHES,
  ),
  /** Null stands for the featured package. */
  package: key,
  addOns: z._default(
    z.array(z.string().check(z.maxLength(50))).check(z.maxLength(MAX_ADD_ONS)),
    [],
  ),
  discountCode: text,
  remindUnfinished: tick,
  remindNextYear: tick,
})
export type DraftChoices = z.infer<typeof draftChoicesSchema>

/** As a browser keeps it, with text of any length. */
export const localDraftSchema = z.extend(draftChoicesSchema, {
  id: z.uuid(),
  /** Null until someone logs in with it. */
  userId: z._default(z.nullable(z.string().check(z.maxLength(36))), null),
  step: z._default(z.enum(BUILDER_STEPS), 'occasion'),
  /** In milliseconds since 1970. */
  editedAt: z.int().check(z.nonnegative()),
  /** For each field that a browser has edited, what the account had. Absent until the account has it. */
  seen: seenSchema,
  /** Where its buyer came from, if that was counted. */
  source: carriedSourceSchema,
  /** The number of the paid order that these words were changed from. */
  orderedAs: z.optional(z.string().check(z.maxLength(20))),
})
export type Draft = z.infer<typeof localDraftSchema>

/** As the server takes it. */
export const draftSchema = localDraftSchema.check(
  z.refine(
    (draft) =>
      Object.values({ ...draft, ...draft.wishes }).every(
        (value) => typeof value !== 'string' || countCharacters(value) <= DRAFT_TEXT_MAX,
      ),
    `A draft can hold up to ${groupDigits(DRAFT_TEXT_MAX)} characters in each field.`,
  ),
)

export function hasExpired(draft: Draft, now: number): boolean {
  return now - draft.editedAt >= DRAFT_LIFETIME_MS
}

export function hasWords(draft: DraftChoices): boolean {
  return `${draft.story}${draft.keyMoments}`.trim() !== ''
}

/** An entry of `GET /api/drafts`. */
export interface UnfinishedSong {
  id: string
  title: string
  editedAt: number
  unpaidOrder: { id: string; number: string } | null
}

/** The response of `POST /api/drafts`. */
export interface SavedDraft {
  /** Null once it has been paid for or deleted. */
  draft: Draft | null
  /** Words from another device were written over, and are kept as another draft. */
  copied?: boolean
}
