import * as z from 'zod/mini'
import type { Occasion } from '../catalogue/occasions.ts'
import { boundedText } from '../values/text.ts'

export const MEMORY_LIMITS = { author: 60, text: 500, perOrder: 30, chosen: 10 }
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

export interface Memory extends z.infer<typeof memorySchema> {
  id: string
  /** Only a chosen memory reaches the artist. */
  chosen: boolean
}

/** The response of `GET /api/orders/:id/memories`. */
export interface MemoryBook {
  /** Null until the customer asks for a link, and while it takes no memories. */
  url: string | null
  canOpen: boolean
  canChoose: boolean
  memories: Memory[]
}

/** All that a contributor is told. The response of `GET /api/memories/:token`. */
export interface MemoryInvitation {
  firstName: string
  occasion: Occasion
  occasionLabel: string
  full: boolean
}

const BEFORE_A_NAME = /^(the|my|our|mr|mrs|ms|miss|dr|prof|rev)\.?$/i

function firstWordOf(name: string): string | undefined {
  return name.split(/[\s,]+/).find((word) => word && !BEFORE_A_NAME.test(word))
}

/** A couple keeps both first names. Where a part has none, as in "Mr and Mrs Lee", all of it stays. */
export function firstNameOf(name: string): string {
  const names = name.split(/&|\s(?:and|\+)\s/i).map(firstWordOf)
  return names.every(Boolean) ? names.join(' and ') : name.trim()
}
