import type { ReactElement } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import type { Catalogue } from '../../../../cms/domain/catalogue.ts'
import type { DraftChoices } from '../../../../cms/domain/draft.ts'
import { arrival, localDay, neededByProblem } from '../../../../cms/domain/needed-by.ts'
import { quoteOrder, type Choices } from '../../../../cms/domain/quote.ts'
import { Badge } from '../../../ui/Badge.tsx'
import { TextField } from '../../../ui/TextField.tsx'
import { ruleFor } from '../gating.ts'

export function NeededByField(): ReactElement {
  const { register } = useFormContext<DraftChoices>()
  const { errors } = useFormState<DraftChoices>()
  return (
    <TextField
      type="date"
      className="mb-8 sm:max-w-xs"
      label="When do you need it? (optional)"
      hint="We will show you what arrives in time."
      min={localDay(new Date())}
      error={errors.neededBy?.message}
      {...register('neededBy', ruleFor('neededBy'))}
    />
  )
}

/** Whether these choices make the customer's date, and if not, whether rush would. */
export function InTime({
  catalogue,
  choices,
}: {
  catalogue: Catalogue
  choices: Choices
}): ReactElement | null {
  const day = useWatch<DraftChoices, 'neededBy'>({ name: 'neededBy' })
  if (neededByProblem(day, Date.now())) return null
  function arrivalWith(addOns: string[]): string {
    const quote = quoteOrder(catalogue, { ...choices, addOns })
    return 'terms' in quote ? arrival(quote.terms, day, new Date()) : 'too-late'
  }
  const asChosen = arrivalWith(choices.addOns)
  if (asChosen === 'in-time') return <Badge tone="success">In time</Badge>
  if (asChosen === 'on-the-day') return <Badge tone="warning">On the day itself</Badge>
  const rush = catalogue.addOns.filter(({ kind }) => kind === 'rush').map(({ key }) => key)
  return arrivalWith(rush) === 'too-late' ? (
    <Badge tone="danger">After your date</Badge>
  ) : (
    <Badge tone="warning">Needs rush</Badge>
  )
}
