import { useQuery } from '../../cms/browser/use-query.ts'

interface ArtistChoice {
  id: string
  name: string
}

interface ArtistChoices {
  /** Undefined until they have arrived. */
  artists?: ArtistChoice[]
  failed: boolean
  reload: () => void
}

/** The artists by name, for staff: also those whose profile is not published yet. */
export function useArtistChoices(): ArtistChoices {
  const { data, ...state } = useQuery<{ docs: ArtistChoice[] }>(
    '/api/artists?select[name]=true&sort=name&limit=1000&depth=0',
  )
  return { ...state, artists: data?.docs }
}
