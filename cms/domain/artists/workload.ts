import * as z from 'zod/mini'
import { seenSchema } from '../values/seen.ts'
import { type DaysAway, timeAwaySchema } from './time-away.ts'

export const MAX_QUEUE_LIMIT = 100
const BAD_LIMIT = `The queue limit must be a whole number from 1 to ${MAX_QUEUE_LIMIT}, or empty`

export const MAX_SONGS_PER_WEEK = 1000
const BAD_RATE = 'Songs a week must be a whole number from 1 to 1,000, or empty'

/** What can be changed about an artist without touching the profile. */
export const workloadChangeSchema = z.object({
  availability: z.optional(z.boolean('Availability must be true or false')),
  queueLimit: z.nullish(
    z.int(BAD_LIMIT).check(z.minimum(1, BAD_LIMIT), z.maximum(MAX_QUEUE_LIMIT, BAD_LIMIT)),
  ),
  songsPerWeek: z.nullish(
    z.int(BAD_RATE).check(z.minimum(1, BAD_RATE), z.maximum(MAX_SONGS_PER_WEEK, BAD_RATE)),
  ),
  timeAway: z.optional(timeAwaySchema),
  seen: seenSchema,
})
export type WorkloadChange = z.infer<typeof workloadChangeSchema>

export interface Workload {
  /** The switch that staff set. */
  availability: boolean
  /** Null is no limit. */
  queueLimit: number | null
  /** Paid for and not yet delivered. */
  openOrders: number
  /** Only there for a newcomer who gets no work until they accept the artist terms. */
  awaitsTerms?: boolean
}

export interface Capacity {
  /** Null is no limit. */
  songsPerWeek: number | null
  timeAway: DaysAway[]
}

/** The response of both `workload` routes. */
export interface WorkloadReport extends Workload, Capacity {
  /** The shop's, in which the days away begin and end. */
  timeZone: string
  /** The most that a rush order may take. Null while the shop sells no rush. */
  rushHours: number | null
  /** The ids of paid orders that will be late at this rate and with this time away. */
  atRisk: string[]
}

export function takesOrders({
  availability,
  queueLimit,
  openOrders,
  awaitsTerms,
}: Workload): boolean {
  return availability && !awaitsTerms && (queueLimit === null || openOrders < queueLimit)
}
