import { useState } from 'react'
import { type Query, useQuery } from '../../../cms/browser/use-query.ts'
import type { ArtistChoice } from '../../../cms/domain/artists/artist-choices.ts'
import { type Genre, GENRE_LABELS } from '../../../cms/domain/catalogue/genres.ts'

export interface Artists extends Query<{ artists: ArtistChoice[] }> {
  chosen: ArtistChoice | undefined
  /** The draft names an artist who has left, or has no room. */
  chosenIsGone: boolean
  /** Says so if the chosen artist does not play the chosen style. */
  styleNote: string | null
}

/** The artists to choose from. One who was chosen elsewhere stays in the list, for a change of mind. */
export function useArtists(genre: Genre | null, artistId: string | null): Artists {
  const [include, setInclude] = useState<string | null>(null)
  const search = new URLSearchParams({ genre: genre ?? 'other', ...(include && { include }) })
  const query = useQuery<{ artists: ArtistChoice[] }>(
    genre || include ? `/api/artist-choices?${search}` : null,
  )

  const chosen = query.data?.artists.find(({ id }) => id === artistId)
  if (artistId && !chosen && include !== artistId) setInclude(artistId)
  const chosenIsGone = Boolean(artistId && query.current && !chosen?.availability)
  const styleNote =
    chosen?.availability && genre && genre !== 'other' && !chosen.genres.includes(genre)
      ? `${chosen.name} does not usually play ${GENRE_LABELS[genre]}, and may pass the song on to another artist. You can still ask, or change the artist or the style.`
      : null
  return { ...query, chosen, chosenIsGone, styleNote }
}
