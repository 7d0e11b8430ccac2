import { type ReactElement, useEffect, useState } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { neededByProblem } from '../../../../cms/domain/orders/needed-by.ts'
import { plainDay } from '../../../../cms/domain/values/moment.ts'
import { TextField } from '../../../ui/TextField.tsx'
import { ruleFor } from '../gating.ts'
import type * as Timing from './Timing.tsx'

export function NeededByField(): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  const { errors } = useFormState<DraftChoices>()
  // A date that lacks a part has no value, so only its input can tell it from an empty one.
  const isWhole = (): string | true =>
    !document.querySelector<HTMLInputElement>('[name=neededBy]')?.validity.badInput ||
    'Please complete the date with its day, month and year, or clear it'
  return (
    <TextField
      type="date"
      className="mb-8 sm:max-w-xs"
      label="When do you need it? (optional)"
      hint="We will show you what arrives in time."
      min={plainDay(new Date())}
      error={errors.neededBy?.message}
      {...register('neededBy', { validate: { isWhole, isGood: ruleFor('neededBy').validate } })}
    />
  )
}

/** The customer's date, with the parts that judge it. They are fetched only once there is a date. */
export function useTiming(): (typeof Timing & { day: string }) | null {
  const day = useWatch<DraftChoices, 'neededBy'>({ name: 'neededBy' })
  const hasDate = !neededByProblem(day, Date.now())
  const [parts, setParts] = useState<typeof Timing>()
  useEffect(() => {
    // Without them, each package still says when it is ready.
    if (hasDate) import('./Timing.tsx').then(setParts, () => undefined)
  }, [hasDate])
  return hasDate && parts ? { ...parts, day } : null
}
