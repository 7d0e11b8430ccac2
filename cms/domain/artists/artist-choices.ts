import { OTHER } from '../catalogue/song-options.ts'
import type { PublicArtist, PublicSample } from '../site/snapshot.ts'
import { languageName, LANGUAGES } from './languages.ts'
import { languagesOffered, singsIn } from './sings-in.ts'

const MAX_CHOICES = 6

export const OWN_PROFILE = 'You cannot order a song from yourself.'

/** One card of the builder's artist step. */
export interface ArtistChoice extends PublicArtist {
  sample: Pick<PublicSample, 'title' | 'track'> | null
  /** Why this buyer cannot have them for this song. They then count as unavailable. */
  obstacle?: string
}

/** The response of `GET /api/artist-choices`. */
export interface ArtistChoices {
  artists: ArtistChoice[]
  /** Those that can be asked for in this genre. */
  languages: string[]
}

export interface Roster {
  /** Best rated first. */
  artists: PublicArtist[]
  samples: PublicSample[]
}

export interface Buyer {
  language?: string | null
  /** Their own profile, if they are an artist. */
  self?: string | null
}

export function obstacleTo(artist: PublicArtist, { language, self }: Buyer): string | undefined {
  if (artist.id === self) return OWN_PROFILE
  if (language && !singsIn(artist.languages, language))
    return `${artist.name} does not sing in ${languageName(language)}.`
  return undefined
}

function isFreeFor({ availability, genres }: PublicArtist, genre: string): boolean {
  return availability && (genre === OTHER || genres.includes(genre))
}

/** The best rated available artists of a genre. The one to `include` shows whatever their standing. */
export function artistChoices(
  roster: Roster,
  genre: string,
  include?: string,
  buyer: Buyer = {},
): ArtistChoice[] {
  const best = roster.artists
    .filter((artist) => isFreeFor(artist, genre) && !obstacleTo(artist, buyer))
    .slice(0, MAX_CHOICES)
  const added = roster.artists.filter((artist) => artist.id === include && !best.includes(artist))

  return [...added, ...best].slice(0, MAX_CHOICES).map((artist) => {
    const own = roster.samples.filter(({ artistId }) => artistId === artist.id)
    const sample = own.find((each) => each.genre === genre) ?? own[0]
    const obstacle = obstacleTo(artist, buyer)
    return {
      ...artist,
      ...(obstacle && { obstacle, availability: false }),
      sample: sample ? { title: sample.title, track: sample.track } : null,
    }
  })
}

/** What the available artists of a genre offer, in the order of `LANGUAGES`. */
export function languageChoices({ artists }: Roster, genre: string, { self }: Buyer): string[] {
  const offered = new Set(
    artists
      .filter((artist) => isFreeFor(artist, genre) && artist.id !== self)
      .flatMap(({ languages }) => languagesOffered(languages)),
  )
  return Object.keys(LANGUAGES).filter((code) => offered.has(code))
}
