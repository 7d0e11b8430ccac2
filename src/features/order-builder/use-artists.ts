import { useState } from 'react'
import { type Query, useQuery } from '../../../cms/browser/use-query.ts'
import type { ArtistChoice, ArtistChoices } from '../../../cms/domain/artists/artist-choices.ts'
import { OTHER, type SongOption } from '../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../cms/domain/orders/draft.ts'

export interface Artists extends Query<ArtistChoices> {
  chosen: ArtistChoice | undefined
  /** The draft names an artist who has left, or has no room. */
  chosenIsGone: boolean
  /** The chosen artist is free, but does not play the chosen style. */
  isOutOfStyle: boolean
}

/** The artists to choose from. One who was chosen elsewhere stays in the list, for a change of mind. */
export function useArtists({ genre, artistId, language }: DraftChoices): Artists {
  const [include, setInclude] = useState<string | null>(null)
  const search = new URLSearchParams({
    genre: genre ?? OTHER,
    ...(language && { language }),
    ...(include && { include }),
  })
  const query = useQuery<ArtistChoices>(genre || include ? `/api/artist-choices?${search}` : null)

  const chosen = query.data?.artists.find(({ id }) => id === artistId)
  if (artistId && !chosen && include !== artistId) setInclude(artistId)
  const chosenIsGone = Boolean(artistId && query.current && !chosen?.availability)
  const isOutOfStyle = Boolean(
    chosen?.availability && genre && genre !== OTHER && !chosen.genres.includes(genre),
  )
  return { ...query, chosen, chosenIsGone, isOutOfStyle }
}

export function styleNote(
  { chosen, isOutOfStyle }: Artists,
  genre: SongOption | undefined,
): string | null {
  return isOutOfStyle && chosen && genre
    ? `${chosen.name} does not usually play ${genre.name}, and may pass the song on to another artist. You can still ask, or change the artist or the style.`
    : null
}
