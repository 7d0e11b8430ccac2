import type { ReactElement } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import type { Occasion } from '../../../../cms/domain/catalogue/occasions.ts'
import { OTHER } from '../../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { Sleeve } from '../../../ui/Sleeve.tsx'
import { TextField } from '../../../ui/TextField.tsx'
import { ruleFor } from '../gating.ts'

/** With more than this, the tiles lie on their sides and take half the room. */
const LARGE_TILES = 9

/** The field that "Other" opens would appear out of sight, under the bar. */
function revealName(): void {
  requestAnimationFrame(() =>
    document.getElementById('occasion-name')?.scrollIntoView({ block: 'nearest' }),
  )
}

interface Props {
  occasions: Occasion[]
  nameHint: string
}

export function OccasionStep({ occasions, nameHint }: Props): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  const { errors } = useFormState<DraftChoices>()
  const chosen = useWatch<DraftChoices, 'occasion'>({ name: 'occasion' })
  const size = occasions.length > LARGE_TILES ? 'small' : 'large'
  return (
    <>
      <div role="radiogroup" aria-label="Occasion" className={`occasion-tiles ${size}`}>
        {occasions.map((occasion) => (
          <label key={occasion.key} data-tint={occasion.tint} className="choice pick occasion-tile">
            <span className="tinted">
              <Sleeve title={occasion.sleeveTitle} theme={occasion} withRecord />
            </span>
            <span className="px-3 pt-2.5 pb-3 sm:px-4">
              <span className="flex items-center justify-between gap-1">
                <bdi className="min-w-0 font-display text-lg/tight wrap-break-word sm:text-xl/tight">
                  {occasion.name}
                </bdi>
                <input
                  type="radio"
                  value={occasion.key}
                  aria-label={occasion.name}
                  {...register('occasion', { ...ruleFor('occasion'), onChange: revealName })}
                />
                <span className="pick-mark" />
              </span>
              <span className="mt-1 block text-[0.8125rem] leading-snug text-muted sm:text-sm">
                {occasion.hint}
              </span>
            </span>
          </label>
        ))}
      </div>
      {chosen === OTHER && (
        <TextField
          id="occasion-name"
          className="mt-6"
          label="Name the occasion (optional)"
          hint={nameHint}
          dir="auto"
          error={errors.occasionName?.message}
          {...register('occasionName', ruleFor('occasionName'))}
        />
      )}
    </>
  )
}
