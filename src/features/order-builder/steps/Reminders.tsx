import type { ReactElement } from 'react'
import { useFormContext } from 'react-hook-form'
import { useQuery } from '../../../../cms/browser/use-query.ts'
import {
  REMINDER_FIELDS,
  REMINDER_KINDS,
  type ReminderOffer,
  soundsLikeMemorial,
} from '../../../../cms/domain/giving/follow-ups.ts'
import { briefOf } from '../../../../cms/domain/orders/draft-request.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'

/** The server words the boxes, so what it records is what was read. Ordering never waits for them. */
export function Reminders({ choices }: { choices: DraftChoices }): ReactElement | null {
  const { setValue } = useFormContext<DraftChoices>()
  const { occasion, occasionName, neededBy } = briefOf(choices)
  const query = new URLSearchParams({ occasion: occasion ?? '', neededBy })
  const { data, current } = useQuery<ReminderOffer>(
    soundsLikeMemorial(occasionName) ? null : `/api/reminders?${query}`,
  )
  const offered = REMINDER_KINDS.filter((kind) => current && data?.[kind])
  if (offered.length === 0) return null
  return (
    <fieldset className="grid gap-3">
      <legend className="title-sm mb-4">A reminder, if you like</legend>
      {offered.map((kind) => (
        <label key={kind} className="choice flex items-start gap-3">
          <input
            type="checkbox"
            className="mt-1"
            checked={Boolean(choices[REMINDER_FIELDS[kind]])}
            onChange={({ target }) => setValue(REMINDER_FIELDS[kind], target.checked)}
          />
          <span>
            <b className="block font-semibold">{data?.[kind]?.label}</b>
            <span className="block text-sm text-muted">{data?.[kind]?.promise}</span>
          </span>
        </label>
      ))}
    </fieldset>
  )
}
