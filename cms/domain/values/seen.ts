import * as z from 'zod/mini'

/** What a page showed of the things that its request depends on, by name. */
export type Seen = Record<string, unknown>

/** The `seen` of a request's body. It is only compared, and never stored. */
export const seenSchema = z.optional(z.record(z.string(), z.unknown()))
