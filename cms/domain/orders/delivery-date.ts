import type { PublicArtist } from '../site/snapshot.ts'

/** How long an open checkout keeps its date, and its place with an artist. */
export const HOLD_MINUTES = 30

export interface SoonerArtist extends PublicArtist {
  dueAt: string
}

export interface PackageDate {
  dueAt: string
  /** The artists are too busy for the package's range. */
  later: boolean
  /** Those who could be at least a day sooner, soonest first. Empty unless it is `later`. */
  sooner: SoonerArtist[]
}

/** The response of `GET /api/delivery-date`. */
export interface DeliveryDate extends PackageDate {
  /** Each package's date without rush, by its key. */
  packages: Record<string, PackageDate>
  /** Null when nobody can make a rush order of this song. */
  rushDueAt: string | null
}
