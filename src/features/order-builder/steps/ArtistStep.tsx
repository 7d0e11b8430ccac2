import { ArrowRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import type { SongOption } from '../../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { Button } from '../../../ui/Button.tsx'
import type { Artists } from '../use-artists.ts'
import { ArtistCard } from './ArtistCard.tsx'
import { LanguageChoice } from './LanguageChoice.tsx'
import { goneNote } from './artist-notes.ts'

interface Lists {
  artists: Artists
  genres: SongOption[]
}

function ArtistList({ artists, genres }: Lists): ReactElement | null {
  const { setValue } = useFormContext<DraftChoices>()
  const artistId = useWatch<DraftChoices, 'artistId'>({ name: 'artistId' })
  const language = useWatch<DraftChoices, 'language'>({ name: 'language' })
  const list = artists.current
    ? artists.data?.artists.filter(({ obstacle }) => !obstacle)
    : undefined

  if (!list && artists.failed) {
    return (
      <div className="empty" role="alert">
        <p>The artists could not be loaded. Try again, or skip this step.</p>
        <Button variant="secondary" onClick={artists.reload}>
          Try Again
        </Button>
      </div>
    )
  }
  if (!list) {
    return (
      <div className="grid gap-4 sm:grid-cols-2" role="status">
        <span className="sr-only">Loading artists...</span>
        <div className="skeleton h-56" />
        <div className="skeleton h-56" />
      </div>
    )
  }
  // The note by the language says what to do.
  if (list.length === 0 && language) return null
  if (list.length === 0) {
    return (
      <p className="empty">
        No artist in this style is free just now. Skip this step, and we will find the right voice
        for it.
      </p>
    )
  }
  return (
    <div role="radiogroup" aria-label="Artist" className="grid gap-4 sm:grid-cols-2">
      {list.map((artist) => (
        <ArtistCard
          key={artist.id}
          artist={artist}
          genres={genres}
          checked={artist.id === artistId}
          onChoose={() => setValue('artistId', artist.id)}
        />
      ))}
    </div>
  )
}

export function ArtistStep({
  artists,
  genres,
  note,
  onSkip,
}: Lists & { note: string | null; onSkip: () => void }): ReactElement {
  return (
    <div className="grid gap-4">
      <button
        type="button"
        className="tinted flex items-center justify-between gap-4 rounded-card px-4 py-3 text-left hover:underline"
        onClick={onSkip}
      >
        <span>
          <span className="block font-semibold">Skip, and choose for me</span>
          <span className="block text-sm text-muted">
            {artists.data?.artists.some(({ surcharge }) => surcharge)
              ? 'We match your story with an artist, with no surcharge.'
              : 'We match your story with an artist.'}
          </span>
        </span>
        <ArrowRight className="shrink-0" size={20} />
      </button>
      <LanguageChoice artists={artists} />
      {artists.chosenIsGone && (
        <p className="notice notice-warning" role="status">
          {`${goneNote(artists)} Choose another, or continue and we will match you.`}
        </p>
      )}
      {note && (
        <p className="notice notice-warning" role="status">
          {note}
        </p>
      )}
      <ArtistList artists={artists} genres={genres} />
    </div>
  )
}
