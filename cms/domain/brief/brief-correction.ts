import * as z from 'zod/mini'
import type { Theme } from '../catalogue/occasions.ts'
import type { Names } from '../catalogue/song-options.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import { briefSchema } from '../orders/order-request.ts'
import { NO_WISHES, WISH_RULES, type Wishes } from '../orders/wishes.ts'
import { seenSchema } from '../values/seen.ts'
import { WISH_LABELS, wishText } from './wish-rows.ts'

export const CORRECTION_HOURS = { usual: 48, rush: 12 }

/** The occasion, genre and artist stay, because the order was matched and offered by them. */
export const storySchema = z.pick(briefSchema, {
  recipientName: true,
  story: true,
  keyMoments: true,
})

/** `wishes` replaces all the wishes, and `wishChanges` only those that it names. */
export const correctionSchema = z.partial(
  z.extend(storySchema, {
    wishes: briefSchema.shape.wishes,
    wishChanges: z.partial(z.object(WISH_RULES)),
    seen: seenSchema,
  }),
)

interface Words {
  recipientName: string
  story: string
  keyMoments?: string | null
  wishes?: Wishes | null
}

export type BriefWords = Wishes & Record<'recipientName' | 'story' | 'keyMoments', string>

/** All that can be corrected, side by side. A request's `seen` has it in this shape. */
export function briefWords({ recipientName, story, keyMoments, wishes }: Words): BriefWords {
  return { recipientName, story, keyMoments: keyMoments ?? '', ...NO_WISHES, ...wishes }
}

interface Progress {
  status: OrderStatus
  paidAt?: string | null
  deliveredAt?: string | null
  terms: { rush: boolean }
}

export interface CorrectionWindow {
  open: boolean
  /** It stays open until then even if an artist accepts. Null once that moment has passed. */
  certainUntil: string | null
}

/** Until an artist accepts, and in any case for the first hours. A delivered song takes a revision. */
export function correctionWindow(order: Progress, now: Date): CorrectionWindow {
  const { status, paidAt, deliveredAt, terms } = order
  if (!paidAt || deliveredAt || status === 'cancelled') return { open: false, certainUntil: null }
  const hours = terms.rush ? CORRECTION_HOURS.rush : CORRECTION_HOURS.usual
  const end = new Date(Date.parse(paidAt) + hours * 3_600_000)
  const certainUntil = now < end ? end.toISOString() : null
  return { open: status === 'paid' || certainUntil !== null, certainUntil }
}

export interface BriefChange {
  label: string
  before: string
  after: string
}

export function changedParts(changes: BriefChange[]): string {
  return changes.map(({ label }) => label.toLowerCase()).join(', ')
}

export function changeText({ before, after }: BriefChange): string {
  return `Was: ${before || '(nothing)'}\nNow: ${after || '(nothing)'}`
}

export function nameLabel({ quiet }: Theme): string {
  return quiet ? 'In memory of' : 'Recipient name'
}

export function changesBetween(
  old: Words & { theme: Theme },
  next: Words,
  moods: Names,
): BriefChange[] {
  const words = [
    { label: nameLabel(old.theme), before: old.recipientName, after: next.recipientName },
    { label: 'Story', before: old.story, after: next.story },
    { label: 'Key moments', before: old.keyMoments ?? '', after: next.keyMoments ?? '' },
  ].filter(({ before, after }) => before !== after)

  const wishes = (Object.keys(WISH_LABELS) as (keyof Wishes)[])
    .filter((field) => (old.wishes?.[field] ?? '') !== (next.wishes?.[field] ?? ''))
    .map((field) => {
      const [before, after] = [
        wishText(old.wishes, field, moods),
        wishText(next.wishes, field, moods),
      ]
      // Only two recordings can differ and still read the same.
      return {
        label: WISH_LABELS[field],
        before,
        after: before === after ? 'Recorded anew' : after,
      }
    })
  return [...words, ...wishes]
}
