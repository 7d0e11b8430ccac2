import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { labelledText } from '../values/text.ts'
import { languagesSchema } from './languages.ts'

export const APPLICATION_STATUS_LABELS = {
  waiting: 'Waiting',
  approved: 'Approved',
  declined: 'Declined',
}
export type ApplicationStatus = keyof typeof APPLICATION_STATUS_LABELS

export const APPLICATION_LIMITS = {
  name: 100,
  bio: 2000,
  message: 2000,
  genres: 100,
  recordings: 3,
  megabytes: 100,
  minutes: 15,
  /** The line that an admin adds to a decline. */
  note: 1000,
}
const LIMITS = APPLICATION_LIMITS

/** How many days things are kept: a recording that was never sent, and what was declined. */
export const KEPT_DAYS = { unsent: 2, recordings: 30, application: 365 }

export const TOO_MANY_RECORDINGS = `Please send up to ${LIMITS.recordings} recordings.`
export const RECORDING_TOO_LARGE = `A recording must be smaller than ${LIMITS.megabytes}MB.`
const BAD_KEY = 'The key must be 20 to 100 random letters, digits or dashes, such as a UUID.'
export const UNLISTED_GENRE = 'Please choose genres from the list'

/** What is typed into the form at `/join`. */
export const applicationFormSchema = z.object({
  name: labelledText('Name', LIMITS.name, 'Name is required'),
  email: emailAddress,
  bio: labelledText('Bio', LIMITS.bio, 'Please tell us a little about your music'),
  genres: z.optional(
    z
      .array(labelledText('A genre', LIMITS.name), UNLISTED_GENRE)
      .check(z.maxLength(LIMITS.genres, UNLISTED_GENRE)),
  ),
  languages: z.optional(languagesSchema),
  message: z.optional(labelledText('Your message', LIMITS.message)),
  /** A honeypot: people never see this field, so only a script fills it in. */
  website: z.optional(z.string('Expected text')),
})

/** The body of `POST /api/artist-applications`. */
export const applicationSchema = z.extend(applicationFormSchema, {
  recordings: z.optional(
    z
      .array(z.guid('Please upload each recording first, and send its id.'))
      .check(z.maxLength(LIMITS.recordings, TOO_MANY_RECORDINGS)),
  ),
  /** A secret that the sender makes up. Sending again with it corrects the application. */
  key: z.optional(z.string(BAD_KEY).check(z.regex(/^[\w-]{20,100}$/, BAD_KEY))),
})
export type ApplicationInput = z.infer<typeof applicationSchema>

/** The `doc` of `POST /api/application-recordings`. */
export interface UploadedRecording {
  id: string
  name: string
  seconds: number
}

/** The response of `GET /api/artist-applications/:id/review`. */
export interface ApplicationReview {
  name: string
  email: string
  bio: string
  message: string | null
  genres: string[]
  languages: string[]
  sentAt: string
  recordings: (UploadedRecording & { url: string })[]
  status: ApplicationStatus
  decidedAt: string | null
  decidedBy: string | null
  note: string | null
  /** When a declined application's recordings go, or went. */
  recordingsKeptUntil: string | null
  artistId: string | null
  /** What to know before deciding. */
  remarks: string[]
  mayDecide: boolean
  timeZone: string | null
}
