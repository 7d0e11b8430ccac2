import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { type DaysAway, formatDaysAway } from '../../../cms/domain/artists/time-away.ts'
import type { WorkloadReport } from '../../../cms/domain/artists/workload.ts'
import { plainDay } from '../../../cms/domain/values/moment.ts'
import { timeZoneLabel } from '../../../cms/domain/values/time-zone.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

const typed = z.object({
  from: z.string().check(z.minLength(1, 'Please choose the first day')),
  to: z.string(),
})

/** The name under which days are kept that were typed and not added. */
export const TIME_AWAY_NAME = 'time away'

interface Props {
  workload: WorkloadReport
  onSaved: () => void
}

export function TimeAway({ workload: { timeAway, timeZone }, onSaved }: Props): ReactElement {
  const [isRemoving, setRemoving] = useState(false)
  const today = plainDay(new Date(), timeZone)
  const coming = timeAway.filter(({ to }) => to >= today)
  const save = (times: DaysAway[]): Promise<unknown> =>
    http.patch('/api/studio/workload', { timeAway: times, seen: { timeAway } })

  const form = useApiForm(
    typed,
    { from: '', to: '' },
    async ({ from, to }) => {
      await save([...coming, { from, to: to || from }])
      toast('Time away saved')
      onSaved()
      return 'clear'
    },
    { keepAs: TIME_AWAY_NAME, onStale: onSaved },
  )

  async function remove(days: DaysAway): Promise<void> {
    setRemoving(true)
    try {
      await save(coming.filter((each) => each !== days))
      toast('Time away removed')
    } catch (error) {
      toast(errorMessage(error), { tone: 'warning' })
    }
    setRemoving(false)
    onSaved()
  }

  return (
    <section aria-label="Time away" className="card grid gap-3 p-5">
      <h2 className="title-sm">Time away</h2>
      <p className="text-sm text-muted">
        New dates leave these days out ({timeZoneLabel(timeZone)}). Dates already promised stay.
      </p>
      {coming.length > 0 && (
        <ul className="divide-y border-y">
          {coming.map((days) => (
            <li key={days.from} className="flex items-center justify-between gap-3 text-sm">
              <span className="font-medium">{formatDaysAway(days)}</span>
              <button
                type="button"
                className="link min-h-11"
                aria-label={`Remove ${formatDaysAway(days)}`}
                disabled={isRemoving}
                onClick={() => void remove(days)}
              >
                Remove
              </button>
            </li>
          ))}
        </ul>
      )}
      <Form form={form} action="Add Time Away" variant="secondary" compact>
        <TextField label="First day away" type="date" min={today} {...form.field('from')} />
        <TextField
          label="Last day away"
          type="date"
          min={today}
          hint="Leave it empty for a single day."
          {...form.field('to')}
        />
      </Form>
    </section>
  )
}
