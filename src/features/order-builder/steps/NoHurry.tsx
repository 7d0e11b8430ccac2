import type { ReactElement } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import type { OrderTerms } from '../../../../cms/domain/catalogue/quote.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { formatDay, plainDay } from '../../../../cms/domain/values/moment.ts'
import { type ShownDate, unhurriedDate } from '../use-dates.ts'

interface Props {
  terms: OrderTerms
  /** The date without "no hurry". */
  soonest: ShownDate | null
}

function outcome(terms: OrderTerms, date: Date | null): string {
  if (terms.rush) return 'This does not go with rush delivery. Please choose one or the other.'
  if (!date) return 'Your day is too close for this to change the date.'
  const margin = terms.needsShipping ? 'so that the parcel comes a week' : 'a week'
  return `Ready by ${formatDay(date)}, ${margin} before your day. It leaves room for people who need theirs sooner.`
}

/** Offered to a buyer whose day is far enough off. Once ticked it stays, so that it can be undone. */
export function NoHurry({ terms, soonest }: Props): ReactElement | null {
  const { setValue } = useFormContext<DraftChoices>()
  const [chosen, neededBy] = useWatch<DraftChoices, ['noHurry', 'neededBy']>({
    name: ['noHurry', 'neededBy'],
  })
  const asked = unhurriedDate(terms, neededBy)
  const isLater = asked && soonest && plainDay(asked) > plainDay(soonest.dueAt)
  if (!isLater && !(chosen && neededBy)) return null
  return (
    <label className="choice -mt-3 mb-9 flex items-start gap-3">
      <input
        type="checkbox"
        className="mt-1"
        checked={chosen}
        onChange={({ target }) => setValue('noHurry', target.checked)}
      />
      <span>
        <b className="block font-semibold">No hurry</b>
        <span className="block text-sm text-muted">
          {(soonest || terms.rush) && outcome(terms, isLater ? asked : null)}
        </span>
      </span>
    </label>
  )
}
