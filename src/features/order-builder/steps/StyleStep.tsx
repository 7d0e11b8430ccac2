import type { ReactElement } from 'react'
import { useFormContext } from 'react-hook-form'
import type { Genre } from '../../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { ruleFor } from '../gating.ts'

export function StyleStep({ genres }: { genres: Genre[] }): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  return (
    <div role="radiogroup" aria-label="Genre" className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {genres.map(({ key, name, hint }) => (
        <label
          key={key}
          className="choice pick p-3 max-sm:last:odd:col-span-2 sm:p-4 sm:last:nth-[3n+1]:col-span-3 sm:last:nth-[3n+2]:col-span-2"
        >
          <span className="flex items-center justify-between gap-1">
            <bdi className="min-w-0 font-display text-lg wrap-break-word sm:text-xl">{name}</bdi>
            <input
              type="radio"
              value={key}
              aria-label={name}
              {...register('genre', ruleFor('genre'))}
            />
            <span className="pick-mark" />
          </span>
          <span className="block text-[0.8125rem] leading-snug text-muted sm:text-sm">{hint}</span>
        </label>
      ))}
    </div>
  )
}
