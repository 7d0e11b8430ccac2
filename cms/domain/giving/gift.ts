import type { Theme } from '../catalogue/occasions.ts'
import type { Track } from '../site/snapshot.ts'

export const GIFT_LIMITS = {
  dedication: 500,
  name: 100,
  thanks: 1000,
  revealYears: 5,
  mails: 5,
  photos: 12,
  messageSeconds: 30,
}

/** `/song/example` leads to the gift that the shop shows to everyone, so its own link stays secret. */
export const EXAMPLE_TOKEN = 'example'

export function tooManyPhotos(names: string[]): string {
  const list = new Intl.ListFormat('en').format(names.map((name) => `“${name}”`))
  return `The page holds up to ${GIFT_LIMITS.photos} photos, so ${list} ${names.length > 1 ? 'were' : 'was'} not added.`
}

export interface ShownPhoto {
  /** In a size for phones. */
  url: string
  /** Every size that there is, by width, up to one for a TV. */
  srcset: string
  /** Of the largest size. */
  width: number
  height: number
}

export interface SpokenMessage {
  /** An MP3. */
  url: string
  seconds: number
}

interface Wrapping {
  occasion: string
  theme: Theme
  /** What the customer calls the occasion. */
  occasionName: string | null
  recipientName: string
  dedication: string
  signature: string
  /** The first of `photos`. */
  photoUrl: string | null
  /** In the giver's order. */
  photos: ShownPhoto[]
  /** Only for the customer or an admin. `isEarly` is a preview of what is locked for others. */
  forGiver?: { isEarly: boolean }
}

/** It says when, and in which tone to say so. Nothing else leaves the server before the reveal. */
export interface LockedGift {
  state: 'locked'
  revealAt: string
  timeZone: string
  /** By the server's clock, since a phone's may be wrong. */
  opensInSeconds: number
  quiet: boolean
}

export interface ComingGift extends Wrapping {
  state: 'on-its-way'
}

export interface ReadyGift extends Wrapping {
  state: 'ready'
  title: string
  lyrics: string | null
  /** Empty unless the lyrics are timed. `at` is in seconds, and a line without text is a pause. */
  lines: { at: number; text: string }[]
  /** The giver's own voice, to be heard before the song. */
  message: SpokenMessage | null
  track: Track
  sleeveUrl: string
  artist: Credit | null
  downloadUrl: string | null
  thanked: boolean
  /** The shop's public example, which takes no thank-you. `fictional` if it is the demo's. */
  example?: { fictional: boolean }
}

export interface Credit {
  name: string
  /** Null while the artist has no public page. */
  profile: string | null
}

/** The response of `GET /api/gifts/:token`. */
export type Gift = LockedGift | ComingGift | ReadyGift

export interface GiftMailing {
  name: string
  email: string
  /** Null while it waits for the reveal. */
  sentAt: string | null
  /** Why it is of no use: its link has since been closed, or it could not be sent. */
  problem: 'link-closed' | 'failed' | null
}

/** The response of `/api/orders/:id/share`: a gift as its giver sees it. */
export interface Sharing {
  /** Null until it is shared, and once it is revoked. */
  url: string | null
  dedication: string
  signature: string
  /** The first of `photos`. */
  photoUrl: string | null
  photos: (ShownPhoto & { id: string })[]
  message: Track | null
  allowDownload: boolean
  /** Whether chat apps may show the sleeve and the name, once the page has opened. */
  linkPreview: boolean
  /** The shop has `asked` to show the page to everyone, or it is `shown`. */
  example: 'asked' | 'shown' | null
  revealAt: string | null
  timeZone: string
  isLocked: boolean
  mail: GiftMailing | null
  /** How many more times the link may be mailed. */
  mailsLeft: number
  firstPlayedAt: string | null
  thanks: string | null
  surprise: boolean
  sampleConsent: boolean
  isSample: boolean
}

/** Where the link will be mailed at the reveal. */
export function waitingAddress({ mail }: Sharing): string | null {
  return mail && !mail.sentAt ? mail.email : null
}

/** `Saturday, June 5, 2027 at 6:00 PM EDT`, in the giver's time zone wherever it is read. */
export function formatReveal(revealAt: string, timeZone: string): string {
  const day = { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' } as const
  const time = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const
  return new Date(revealAt).toLocaleString('en-US', { ...day, ...time, timeZone })
}
