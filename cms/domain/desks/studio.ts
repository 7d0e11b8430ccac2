import * as z from 'zod/mini'
import type { TermsStanding } from '../artists/artist-terms.ts'
import { languagesSchema } from '../artists/languages.ts'
import type { OwnSample } from '../artists/profile-request.ts'
import type { WorkloadReport } from '../artists/workload.ts'
import { keySchema } from '../catalogue/key-schema.ts'
import type { Theme } from '../catalogue/occasions.ts'
import type { Names } from '../catalogue/song-options.ts'
import type { Balance, LedgerLine } from '../making/earnings.ts'
import type { LyricRound, LyricsStanding } from '../making/lyrics.ts'
import type { SongKind, SongState } from '../making/song-states.ts'
import type { Photo, Track } from '../site/snapshot.ts'
import type { Range } from '../values/range.ts'
import { labelledText } from '../values/text.ts'

export const STAGE_LABELS = {
  offer: 'New offer',
  lyrics: 'Lyrics to write',
  lyrics_sent: 'Lyrics with the customer',
  lyrics_changes: 'Lyrics to change',
  writing: 'In progress',
  revising: 'Revision',
  sent_back: 'Sent back',
  waiting: 'Waiting for check',
  instrumental: 'Instrumental owed',
  delivered: 'Delivered',
}
export type StudioStage = keyof typeof STAGE_LABELS

/** An order as its artist sees it: nothing of who the customer is, or of what they paid. */
export interface StudioOrder {
  id: string
  number: string
  stage: StudioStage
  occasion: string
  theme: Theme
  occasionName: string | null
  genre: string
  genreName: string
  /** A code from `LANGUAGES`, if the buyer asked for one. */
  language: string | null
  recipientName: string
  rush: boolean
  /** Its messages are to be answered first. */
  priority: boolean
  fee: number
  currency: string
  /** Why the fee is nothing, where that is not plain. */
  feeNote: string | null
  /** The artist's own deadline. With lyrics first it is earlier than `promisedAt`, the buyer's date. */
  dueAt: string | null
  promisedAt: string | null
  lyricsFirst: LyricsStanding | null
  /** The buyer's, if the order names one. */
  timeZone: string | null
  neededBy: string | null
  /** Only while it is an offer. */
  answerBy: string | null
  /** Messages that the artist has not read. */
  unread: number
}

export interface StudioFile {
  id: string
  kind: SongKind
  state: SongState
  title: string
  lyrics: string | null
  /** Why it was sent back or withdrawn. */
  note: string | null
  /** What the measuring of the upload found, a line for each point. */
  soundNotes: string | null
  createdAt: string
  track: Track
  isTimed: boolean
  /** Whether this artist may set or correct the times of its lyrics. */
  canTime: boolean
}

/** The response of `GET /api/studio/orders/:id`. */
export interface StudioOrderDetails extends StudioOrder {
  story: string
  keyMoments: string | null
  songMinutes: Range
  /** The add-ons that are the artist's to make. */
  extras: string[]
  /** What the customer asks to have changed. */
  revision: string | null
  /** What accepting sends, unless the artist rewrites it. */
  greeting: string
  /** Newest first. */
  files: StudioFile[]
  upload: { kinds: SongKind[]; maxMegabytes: number; checked: boolean }
  /** Their own, and the customer's answer to an earlier artist's if that still stands. Oldest first. */
  lyricRounds: LyricRound[]
  canSendLyrics: boolean
  canHandBack: boolean
}

/** The response of `GET /api/studio`. `queue` holds the offers too; only `delivered` is paged. */
export interface StudioDesk {
  artistName: string
  /** False until staff have published the profile. */
  onSite: boolean
  workload: WorkloadReport
  terms: TermsStanding
  queue: StudioOrder[]
  delivered: StudioOrder[]
  page: number
  totalPages: number
}

/** The response of `GET /api/studio/earnings`. */
export interface StudioEarnings extends Balance {
  lines: LedgerLine[]
  page: number
  totalPages: number
}

export const PROFILE_LIMITS = { name: 100, bio: 2000, specialties: 8, specialty: 40 }
const { name, bio, specialties, specialty } = PROFILE_LIMITS

export const UNKNOWN_GENRE = 'Please choose genres from the list'

export const proposalSchema = z.object({
  name: labelledText('Name', name, 'Name is required'),
  bio: labelledText('Bio', bio),
  genres: z
    .array(keySchema(UNKNOWN_GENRE))
    .check(z.minLength(1, 'Please choose at least one genre')),
  languages: languagesSchema,
  specialties: z
    .array(labelledText('Each specialty', specialty))
    .check(z.maxLength(specialties, `Please name up to ${specialties} specialties`)),
})
export type Proposal = z.infer<typeof proposalSchema>

/** The response of `GET /api/studio/profile`: the newest version, published or not. */
export interface StudioProfile extends Proposal {
  id: string
  photo: Photo | null
  samples: OwnSample[]
  /** The newest version is a draft. */
  pending: boolean
  onSite: boolean
  /** Where the changes that are not public stand. Staff's `note` comes with `returned`. */
  review: 'none' | 'unsent' | 'sent' | 'returned'
  note: string | null
  capacityChecked: boolean
  /** For describing a sample. */
  moodNames: Names
  occasionNames: Names
  /** Those on sale, and any retired ones that the profile has. */
  genreNames: Names
}

/** What a newcomer must add before sending their profile. The rest can follow later. */
export function missingFrom({ bio, genres }: Pick<Proposal, 'bio' | 'genres'>): string | null {
  const missing = [!bio && 'write a bio', genres.length === 0 && 'choose at least one genre']
  const asked = missing.filter(Boolean).join(' and ')
  return asked ? `Please ${asked} before you send your profile.` : null
}
