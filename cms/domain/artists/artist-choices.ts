import { OTHER } from '../catalogue/song-options.ts'
import type { PublicArtist, PublicSample } from '../site/snapshot.ts'

const MAX_CHOICES = 6

/** One card of the builder's artist step. */
export interface ArtistChoice extends PublicArtist {
  sample: Pick<PublicSample, 'title' | 'track'> | null
}

export interface Roster {
  /** Best rated first. */
  artists: PublicArtist[]
  samples: PublicSample[]
}

/** The best rated available artists of a genre. The one to `include` shows whatever their standing. */
export function artistChoices(roster: Roster, genre: string, include?: string): ArtistChoice[] {
  const best = roster.artists
    .filter(
      ({ availability, genres }) => availability && (genre === OTHER || genres.includes(genre)),
    )
    .slice(0, MAX_CHOICES)
  const added = roster.artists.filter((artist) => artist.id === include && !best.includes(artist))

  return [...added, ...best].slice(0, MAX_CHOICES).map((artist) => {
    const own = roster.samples.filter(({ artistId }) => artistId === artist.id)
    const sample = own.find((each) => each.genre === genre) ?? own[0]
    return { ...artist, sample: sample ? { title: sample.title, track: sample.track } : null }
  })
}
