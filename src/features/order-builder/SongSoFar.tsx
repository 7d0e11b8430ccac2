import { type ReactElement, useEffect, useState } from 'react'
import { occasionLabel, PLAIN_THEME, type Theme } from '../../../cms/domain/catalogue/occasions.ts'
import type { ChosenArtist, Quote } from '../../../cms/domain/catalogue/quote.ts'
import type { SongOption } from '../../../cms/domain/catalogue/song-options.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import type { DraftChoices } from '../../../cms/domain/orders/draft.ts'
import { formatPrice } from '../../../cms/domain/values/money.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'

interface Props {
  choices: DraftChoices
  occasion: Theme | undefined
  genre: SongOption | undefined
  artist: ChosenArtist | undefined
  quote: Quote | null
}

/** Every title has its own sleeve, which would flicker if it followed each letter. */
function useDebounced(text: string): string {
  const [debounced, setDebounced] = useState(text)
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(text), 500)
    return () => clearTimeout(timer)
  }, [text])
  return debounced
}

/** The record that the answers are making, beside the steps on a wide screen. */
export function SongSoFar({ choices, occasion, genre, artist, quote }: Props): ReactElement {
  const theme = occasion ?? PLAIN_THEME
  const recipientName = useDebounced(choices.recipientName.trim())
  const credits = {
    Occasion: occasion && occasionLabel({ theme, occasionName: choices.occasionName.trim() }),
    Style: genre?.name,
    Artist: artist?.name ?? (choices.genre && 'Matched for you'),
    ...(artist?.surcharge && { Surcharge: formatPrice(artist.surcharge) }),
    Package: quote?.lines
      .filter(({ kind }) => kind !== 'artist')
      .map(({ name }) => name)
      .join(', '),
  }
  return (
    <aside
      aria-label="Your song so far"
      className="tinted rounded-2xl p-7 transition-colors duration-500"
    >
      <Sleeve
        title={recipientName ? workingTitle({ theme, recipientName }) : 'Your Song'}
        theme={theme}
        withRecord
      />
      <dl className="mt-6 text-sm">
        {Object.entries(credits).map(([name, value]) => (
          <div
            key={name}
            className="flex justify-between gap-5 border-t border-ink/10 py-2.5 last:pb-0"
          >
            <dt className="text-muted">{name}</dt>
            <dd className={`min-w-0 text-right ${value ? 'font-semibold' : 'text-muted'}`}>
              <bdi>{value || 'To choose'}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </aside>
  )
}
