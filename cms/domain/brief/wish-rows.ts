import type { Names } from '../catalogue/song-options.ts'
import type { VOICES, Wishes } from '../orders/wishes.ts'

type Voice = (typeof VOICES)[number]

export const VOICE_LABELS: Record<Voice, string> = { female: 'Female', male: 'Male' }

export const WISH_LABELS: Record<keyof Wishes, string> = {
  relationship: 'Relationship',
  mood: 'Mood',
  voice: 'Preferred voice',
  mustSay: 'Must say',
  neverSay: 'Never say',
  pronunciation: 'Pronunciation',
  recordingId: 'Recording of the name',
}

export function wishText(
  wishes: Wishes | null | undefined,
  field: keyof Wishes,
  moods: Names,
): string {
  const wish = wishes?.[field].trim() ?? ''
  if (!wish) return ''
  if (field === 'mood') return moods[wish] ?? ''
  if (field === 'voice') return VOICE_LABELS[wish as Voice]
  return field === 'recordingId' ? 'Recorded' : wish
}

/** What was asked for, in words. The customer, the artist and admins all read the same rows. */
export function wishRows(
  wishes: Wishes | null | undefined,
  moods: Names,
): { label: string; text: string }[] {
  return Object.entries(WISH_LABELS)
    .map(([field, label]) => ({ label, text: wishText(wishes, field as keyof Wishes, moods) }))
    .filter(({ text }) => text)
}
