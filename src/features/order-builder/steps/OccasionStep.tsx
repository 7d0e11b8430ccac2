import type { ReactElement } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import { OCCASION_LABELS, OCCASIONS } from '../../../../cms/domain/catalogue/occasions.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { Sleeve } from '../../../ui/Sleeve.tsx'
import { TextField } from '../../../ui/TextField.tsx'
import { ruleFor } from '../gating.ts'
import { OCCASION_TILES } from '../wording.ts'

/** The field that "Other" opens would appear out of sight, under the bar. */
function revealName(): void {
  requestAnimationFrame(() =>
    document.getElementById('occasion-name')?.scrollIntoView({ block: 'nearest' }),
  )
}

export function OccasionStep(): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  const { errors } = useFormState<DraftChoices>()
  const chosen = useWatch<DraftChoices, 'occasion'>({ name: 'occasion' })
  return (
    <>
      <div
        role="radiogroup"
        aria-label="Occasion"
        className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-4"
      >
        {OCCASIONS.map((occasion) => (
          <label key={occasion} data-occasion={occasion} className="choice pick occasion-tile p-0">
            <span className="tinted block rounded-t-[inherit] px-[14%] py-[9%] sm:px-[20%] sm:py-[6%]">
              <Sleeve title={OCCASION_TILES[occasion].title} occasion={occasion} withRecord />
            </span>
            <span className="flex items-center justify-between gap-1 px-3 pt-2.5 sm:px-4">
              <span className="font-display text-lg sm:text-xl">{OCCASION_LABELS[occasion]}</span>
              <input
                type="radio"
                value={occasion}
                aria-label={OCCASION_LABELS[occasion]}
                {...register('occasion', { ...ruleFor('occasion'), onChange: revealName })}
              />
              <span className="pick-mark" />
            </span>
            <span className="block px-3 pb-3 text-[0.8125rem] leading-snug text-muted sm:px-4 sm:text-sm">
              {OCCASION_TILES[occasion].line}
            </span>
          </label>
        ))}
      </div>
      {chosen === 'other' && (
        <TextField
          id="occasion-name"
          className="mt-6"
          label="Name the occasion (optional)"
          hint="A retirement, a new baby, a thank-you, an apology."
          dir="auto"
          error={errors.occasionName?.message}
          {...register('occasionName', ruleFor('occasionName'))}
        />
      )}
    </>
  )
}
