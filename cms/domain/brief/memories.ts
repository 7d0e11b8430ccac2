import * as z from 'zod/mini'
import type { Theme } from '../catalogue/occasions.ts'
import { seenSchema } from '../values/seen.ts'
import { boundedText, labelledText } from '../values/text.ts'

export const MEMORY_LIMITS = { name: 100, author: 60, text: 500, perOrder: 30, chosen: 10 }
export const TOO_MANY_CHOSEN = `A song has room for up to ${MEMORY_LIMITS.chosen} memories.`

export const memorySchema = z.object({
  author: boundedText({
    max: MEMORY_LIMITS.author,
    required: 'Please enter your name',
    tooLong: `Your name can have up to ${MEMORY_LIMITS.author} characters`,
  }),
  text: boundedText({
    max: MEMORY_LIMITS.text,
    required: 'Please write your memory',
    tooLong: `A memory can have up to ${MEMORY_LIMITS.text} characters`,
  }),
})

/** What relatives are told that the song's person is called. */
export const invitationSchema = z.object({
  name: labelledText('Name', MEMORY_LIMITS.name, 'Please enter the name that they know'),
})

/** The body of `POST /api/orders/:id/memories/link`. */
export const linkSchema = z
  .extend(z.partial(invitationSchema), { open: z.optional(z.boolean()), seen: seenSchema })
  .check(z.refine(({ open, name }) => open !== undefined || name, 'Please give "open" or "name".'))
export type LinkRequest = z.infer<typeof linkSchema>

const memoryIds = z.optional(
  z
    .array(z.guid().check(z.toLowerCase()))
    .check(z.maxLength(MEMORY_LIMITS.chosen, TOO_MANY_CHOSEN)),
)

/** `ids` is the whole choice. `add` and `remove` change it, and leave the others as they are. */
export const choiceSchema = z
  .object({ ids: memoryIds, add: memoryIds, remove: memoryIds })
  .check(
    z.refine(
      ({ ids, add, remove }) => ids ?? add ?? remove,
      'Please give "ids", "add" or "remove".',
    ),
  )
export type Choice = z.infer<typeof choiceSchema>

export interface Memory extends z.infer<typeof memorySchema> {
  id: string
  /** Only a chosen memory reaches the artist. */
  chosen: boolean
}

/** The response of `GET /api/orders/:id/memories`. */
export interface MemoryBook {
  /** Null until the customer asks for a link, and while it takes no memories. */
  url: string | null
  /** The name that the link shows, or would show. */
  name: string
  canOpen: boolean
  canChoose: boolean
  memories: Memory[]
}

/** All that a contributor is told. The response of `GET /api/memories/:token`. */
export interface MemoryInvitation {
  /** The name as the customer gave it. No part is cut off, since no rule fits all names. */
  firstName: string
  occasion: string
  theme: Theme
  occasionLabel: string
  full: boolean
}
