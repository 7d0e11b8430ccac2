import * as z from 'zod/mini'
import { KEY_MAX } from '../catalogue/song-options.ts'
import { boundedText, cleanText, countCharacters } from '../values/text.ts'

export const WISH_LIMITS = { relationship: 50, pronunciation: 100, items: 5, item: 60 }
export const VOICES = ['female', 'male'] as const

/** The optional part of a brief, with nothing asked for. The two lists have one item a line. */
export const NO_WISHES = {
  relationship: '',
  mood: '',
  voice: '',
  mustSay: '',
  neverSay: '',
  pronunciation: '',
  recordingId: '',
}
export type Wishes = typeof NO_WISHES

export function hasWishes(wishes: Wishes | null | undefined): wishes is Wishes {
  return Object.values(wishes ?? {}).some((wish) => wish.trim())
}

export function itemsOf(list = ''): string[] {
  return [...new Set(list.split('\n').map((line) => line.trim()))].filter(Boolean)
}

function line(max: number, label: string): z.ZodMiniString<string> {
  return boundedText({ max, tooLong: `${label} can have up to ${max} characters` })
}

function list(label: string): z.ZodMiniString<string> {
  const { items, item } = WISH_LIMITS
  return z.string().check(
    z.overwrite((text) => itemsOf(cleanText(text)).join('\n')),
    z.refine(
      (text) =>
        itemsOf(text).length <= items &&
        itemsOf(text).every((each) => countCharacters(each) <= item),
      `${label} takes up to ${items} lines of ${item} characters`,
    ),
  )
}

export const UNKNOWN_MOOD = 'Please choose a mood from the list'

export const WISH_RULES = {
  relationship: line(WISH_LIMITS.relationship, 'Relationship'),
  mood: z.string(UNKNOWN_MOOD).check(z.maxLength(KEY_MAX, UNKNOWN_MOOD)),
  voice: z.enum(['', ...VOICES], 'Please choose a voice from the list'),
  mustSay: list('Must say'),
  neverSay: list('Never say'),
  pronunciation: line(WISH_LIMITS.pronunciation, 'Pronunciation'),
  recordingId: z.string().check(z.maxLength(36)),
}

export const wishesSchema = z.object({
  relationship: z._default(WISH_RULES.relationship, ''),
  mood: z._default(WISH_RULES.mood, ''),
  voice: z._default(WISH_RULES.voice, ''),
  mustSay: z._default(WISH_RULES.mustSay, ''),
  neverSay: z._default(WISH_RULES.neverSay, ''),
  pronunciation: z._default(WISH_RULES.pronunciation, ''),
  recordingId: z._default(WISH_RULES.recordingId, ''),
})
