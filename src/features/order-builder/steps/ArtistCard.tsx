import type { ReactElement } from 'react'
import type { ArtistChoice } from '../../../../cms/domain/artists/artist-choices.ts'
import { languageName } from '../../../../cms/domain/artists/languages.ts'
import { USUAL_LANGUAGE } from '../../../../cms/domain/artists/sings-in.ts'
import { type SongOption, withKey } from '../../../../cms/domain/catalogue/song-options.ts'
import { formatPrice } from '../../../../cms/domain/values/money.ts'
import { Player } from '../../../ui/player/Player.tsx'

interface Props {
  artist: ArtistChoice
  genres: SongOption[]
  checked: boolean
  onChoose: () => void
}

export function ArtistCard({ artist, genres, checked, onChoose }: Props): ReactElement {
  const { name, photo, rating, sample, availability, languages, surcharge } = artist
  return (
    <div className="choice flex min-w-0 cursor-auto flex-col p-0">
      <label className="pick relative flex grow gap-4 p-4">
        {photo ? (
          <img
            src={photo.sizes[0]?.url}
            alt=""
            className="h-25 w-20 shrink-0 rounded-control bg-sand object-cover"
          />
        ) : (
          <span className="record relative w-20 shrink-0 self-start" />
        )}
        <span className="min-w-0 grow">
          <span className="flex items-start justify-between gap-2">
            <bdi className="title-sm min-w-0">{name}</bdi>
            <input
              type="radio"
              name="artistId"
              aria-label={name}
              aria-describedby={surcharge ? `surcharge-${artist.id}` : undefined}
              checked={checked && availability}
              disabled={!availability}
              onChange={onChoose}
            />
            {availability && <span className="pick-mark mt-0.5" />}
          </span>
          <span className="mt-0.5 block text-sm">
            {rating !== null && (
              <>
                <span className="stars stars-one" role="img" aria-label="Rating" />{' '}
                {`${rating.toFixed(1)} · `}
              </>
            )}
            {artist.genres
              .flatMap((genre) => withKey(genres, genre)?.name ?? [])
              .slice(0, 3)
              .join(', ')}
          </span>
          {languages.some((code) => code !== USUAL_LANGUAGE) && (
            <span className="block text-sm">{`Sings in ${languages.map(languageName).join(', ')}`}</span>
          )}
          {surcharge > 0 && (
            <span
              id={`surcharge-${artist.id}`}
              className="block text-sm font-semibold text-brass-deep"
            >
              {`+${formatPrice(surcharge)} when chosen`}
            </span>
          )}
          {availability ? (
            <span className="mt-1 line-clamp-2 text-sm leading-snug text-muted">{artist.bio}</span>
          ) : (
            <span className="badge badge-warning mt-2">Currently unavailable</span>
          )}
        </span>
      </label>
      {sample && (
        <div className="mx-4 border-t pt-2 pb-3">
          <p className="mb-1 truncate text-[0.8125rem] text-muted">{`“${sample.title}”`}</p>
          <Player title={sample.title} track={sample.track} />
        </div>
      )}
    </div>
  )
}
