import * as z from 'zod/mini'
import type { Track } from '../site/snapshot.ts'
import { labelledText } from '../values/text.ts'

/** Larger than a sample that staff add, because an artist's master is often a WAV. */
export const OWN_SAMPLE_LIMITS = { megabytes: 100, waiting: 5 }
export const OWN_SAMPLE_TOO_LARGE = `File size must be less than ${OWN_SAMPLE_LIMITS.megabytes}MB`

const moment = z._default(z.nullable(z.string()), null)
const ids = z._default(z.array(z.guid()), [])

/** What an artist asks for beside the words and photo of their draft. Publishing carries it out. */
export const profileRequestSchema = z.object({
  /** The artist's last change, by which a form that was opened before it is known. */
  changedAt: moment,
  /** Null while they are still working on it. */
  sentAt: moment,
  /** What staff asked to have changed, when they sent it back. */
  note: z._default(z.nullable(z.string()), null),
  /** Their waiting samples. */
  add: ids,
  /** Public samples that are to go. */
  remove: ids,
  /** A newcomer's songs a week start at the shop's default, so having a number says nothing. */
  capacityChecked: z._default(z.boolean(), false),
})
export type ProfileRequest = z.infer<typeof profileRequestSchema>

export const SEND_BACK_MAX = 1000
export const sendBackSchema = z.object({
  note: labelledText('The note', SEND_BACK_MAX, 'Please say what the artist should change'),
})

export interface OwnSample {
  id: string
  title: string
  genre: string
  track: Track
  /** `waiting` is not public yet, and `leaving` goes when the profile is next published. */
  state: 'public' | 'waiting' | 'leaving'
}
