import * as z from 'zod/mini'
import { afterWorking, type Span } from '../artists/working-time.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import type { Range } from '../values/range.ts'
import { labelledText } from '../values/text.ts'
import type { Dedication } from './song-title.ts'

export const OFFER_STATE_LABELS = {
  open: 'Waiting for an answer',
  accepted: 'Accepted',
  declined: 'Declined',
  expired: 'Not answered in time',
  handed_back: 'Handed back',
  withdrawn: 'Withdrawn',
}

export const FREE_CANCELLATION_HOURS = 24
export const REASON_MAX = 500
export const GREETING_MAX = 1000

/** In place of an artist's id: the shop makes the song itself. */
export const NOBODY = 'nobody'

export const acceptanceSchema = z.object({
  greeting: z.nullish(labelledText('The greeting', GREETING_MAX)),
})

export const refusalSchema = z.object({
  reason: z.nullish(labelledText('The reason', REASON_MAX)),
})

export function offerHours({ rush }: { rush: boolean }): number {
  return rush ? 4 : 24
}

/**
 * When an offer that is made now runs out. An artist's time away does not count, for as long as
 * another artist could still make the song by `dueAt`.
 */
export function offerEnd(
  terms: { rush: boolean; deliveryHours: Range },
  dueAt: number,
  away: Span[],
  now: number,
): number {
  const length = offerHours(terms) * 3_600_000
  const lastChance = dueAt - terms.deliveryHours.min * 3_600_000
  return Math.max(now + length, Math.min(afterWorking(away, now, length), lastChance))
}

export interface PastOffer {
  artist: string
  state: keyof typeof OFFER_STATE_LABELS
  expiresAt?: string | null
}

/**
 * An artist who said no, or from whom an admin took the order, is not asked again. One who did not
 * answer is, after as long as the offer lasted, and twice as long after each further silence.
 */
export function mayAskAgain(
  offers: PastOffer[],
  artistId: string,
  terms: { rush: boolean },
  now: number,
): boolean {
  const theirs = offers.filter(({ artist }) => artist === artistId)
  const pause = offerHours(terms) * 3_600_000 * 2 ** (theirs.length - 1)
  return theirs.every(
    ({ state, expiresAt }) => state === 'expired' && Date.parse(expiresAt ?? '') + pause <= now,
  )
}

/** What an artist says on accepting, unless they write their own. */
export function usualGreeting(artistName: string, { theme, recipientName }: Dedication): string {
  const song = theme.quiet
    ? `Thank you for trusting me with the song in memory of ${recipientName}. I will treat it with care.`
    : `I have read your story, and I am glad to be making the song for ${recipientName}.`
  return `Hello, this is ${artistName}. ${song} If anything else comes to mind, write to me here.`
}

/** Work has begun, but not by the artist whom the customer chose. */
export function mayCancelFreely(
  order: { status: OrderStatus; deliveredAt?: string | null; freeCancelUntil?: string | null },
  now: Date,
): boolean {
  const open = new Date(order.freeCancelUntil ?? 0) > now
  return open && order.status === 'in_progress' && !order.deliveredAt
}
