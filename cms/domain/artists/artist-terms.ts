import * as z from 'zod/mini'

/** Where an artist stands with the newest artist terms. `terms` in `GET /api/studio`. */
export interface TermsStanding {
  /** `required` holds back their first offer. `asked` holds back nothing. */
  state: 'required' | 'asked' | 'accepted'
  version: number
  /** The newest that they have accepted. */
  acceptedVersion: number | null
}

export interface TermsText {
  version: number
  html: string
  /** What differs from the version before, in the admin's words. */
  changes: string | null
  publishedAt: string
}

/** The response of `GET /api/studio/terms`. */
export interface StudioTerms extends TermsStanding {
  current: TermsText
  /** Newest first. */
  accepted: (TermsText & { acceptedAt: string })[]
}

/** The version that was read, so that nobody accepts words that they have not seen. */
export const acceptanceSchema = z.object({
  version: z.int('Please say which version of the terms you accept.'),
})

/** Follows an artist's name, wherever staff are told why they get no work. */
export const AWAITS_TERMS = 'has not accepted the artist terms'
