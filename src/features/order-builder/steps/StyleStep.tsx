import type { ReactElement } from 'react'
import { useFormContext } from 'react-hook-form'
import { GENRE_LABELS, GENRES } from '../../../../cms/domain/catalogue/genres.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { ruleFor } from '../gating.ts'
import { GENRE_LINES } from '../wording.ts'

export function StyleStep(): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  return (
    <div role="radiogroup" aria-label="Genre" className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {GENRES.map((genre) => (
        <label key={genre} className="choice pick p-3 last:col-span-full sm:p-4">
          <span className="flex items-center justify-between gap-1">
            <span className="font-display text-lg sm:text-xl">{GENRE_LABELS[genre]}</span>
            <input
              type="radio"
              value={genre}
              aria-label={GENRE_LABELS[genre]}
              {...register('genre', ruleFor('genre'))}
            />
            <span className="pick-mark" />
          </span>
          <span className="block text-[0.8125rem] leading-snug text-muted sm:text-sm">
            {GENRE_LINES[genre]}
          </span>
        </label>
      ))}
    </div>
  )
}
