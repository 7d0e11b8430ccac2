import * as z from 'zod/mini'
import type { OrderTerms } from '../catalogue/quote.ts'
import { endOfDay } from '../values/end-of-day.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import { formatClock } from '../values/clock.ts'
import { labelledText } from '../values/text.ts'

const DAY_MS = 24 * 3_600_000
export const REVISION_DAYS = 3
export const REVISION_TEXT_MAX = 1500
export const BAD_MOMENT = 'Write the moment in minutes and seconds, such as 1:25'

export const revisionText = labelledText(
  'The request',
  REVISION_TEXT_MAX,
  'Please say what should change',
)

/** The body of `POST /api/orders/:id/revisions`. */
export const revisionRequestSchema = z.object({
  text: revisionText,
  /** A moment in the newest version. */
  atSeconds: z.nullish(z.number(BAD_MOMENT).check(z.nonnegative(BAD_MOMENT))),
  /** The key of a point of the brief that the song got wrong. It makes the revision free. */
  missed: z.nullish(z.string().check(z.maxLength(200))),
  /** For admins alone: beside the allowance, and after the window too. */
  free: z.optional(z.boolean()),
})

export interface Revision {
  id: string
  text: string
  atSeconds: number | null
  /** Uses up no allowance. */
  free: boolean
  askedBy: 'customer' | 'admin'
  createdAt: string
  /** Set by the next delivery. */
  closedAt: string | null
  /** Set when it turns out to have been spent on a wrong file. It is free from then on. */
  givenBackAt: string | null
}

export interface RevisionStanding {
  /** Null is unlimited. */
  left: number | null
  /** Null before the first delivery. */
  until: string | null
  /** Why none can be asked for now. */
  refusal: {
    code: 'not_delivered' | 'under_way' | 'window_closed' | 'none_left'
    message: string
  } | null
}

interface RevisedOrder {
  status: OrderStatus
  terms: Pick<OrderTerms, 'revisions' | 'revisionWindowDays'>
  deliveredAt?: string | null
  neededBy?: string | null
  /** Stands in for `neededBy` once that was changed after delivery. Empty text is no day. */
  revisionsThrough?: string | null
  timeZone?: string | null
}

export function revisionDueDate(askedAt: Date): Date {
  return new Date(askedAt.getTime() + REVISION_DAYS * DAY_MS)
}

type EarlierRevision = Pick<Revision, 'free' | 'givenBackAt'>

/**
 * The window runs from first delivery, and stays open at least through the needed-by date. It starts
 * again when a revision is given back, which could otherwise not be used.
 */
function windowEnd(
  { deliveredAt, neededBy, revisionsThrough, timeZone, terms }: RevisedOrder,
  earlier: EarlierRevision[],
): Date | null {
  if (!deliveredAt) return null
  const starts = [deliveredAt, ...earlier.flatMap(({ givenBackAt }) => givenBackAt ?? [])]
  const usual = Math.max(...starts.map(Date.parse)) + terms.revisionWindowDays * DAY_MS
  const day = revisionsThrough ?? neededBy
  return new Date(Math.max(usual, day ? endOfDay(day, timeZone).getTime() : 0))
}

function refusalOf(
  order: RevisedOrder,
  left: number | null,
  until: Date | null,
  now: Date,
): RevisionStanding['refusal'] {
  if (order.status === 'cancelled')
    return { code: 'not_delivered', message: 'This order is cancelled.' }
  if (!until) {
    return {
      code: 'not_delivered',
      message: 'A revision can be requested once the song is delivered.',
    }
  }
  if (order.status !== 'completed') {
    return { code: 'under_way', message: 'A revision is under way. To add to it, send a message.' }
  }
  if (now > until) return { code: 'window_closed', message: 'The time for revisions has ended.' }
  return left === 0 ? { code: 'none_left', message: 'This order has no revisions left.' } : null
}

export function revisionStanding(
  order: RevisedOrder,
  earlier: EarlierRevision[],
  now: Date,
): RevisionStanding {
  const allowed = order.terms.revisions
  const left =
    allowed === null ? null : Math.max(0, allowed - earlier.filter(({ free }) => !free).length)
  const until = windowEnd(order, earlier)
  return { left, until: until?.toISOString() ?? null, refusal: refusalOf(order, left, until, now) }
}

/** `At 1:25: please slow down` */
export function formatRevision({ text, atSeconds }: Pick<Revision, 'text' | 'atSeconds'>): string {
  return atSeconds === null ? text : `At ${formatClock(atSeconds)}: ${text}`
}
