import { Button } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { type DaysAway, formatDaysAway } from '../../../domain/artists/time-away.ts'
import type { WorkloadReport } from '../../../domain/artists/workload.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { timeZoneLabel } from '../../../domain/values/time-zone.ts'
import type { SaveWorkload } from './WorkloadNumber.tsx'

const NO_DAYS: DaysAway = { from: '', to: '' }
const LABELS = { from: 'First day away', to: 'Last day away' }

interface Props {
  workload: WorkloadReport
  save: SaveWorkload
}

export function WorkloadTimeAway({ workload: { timeAway, timeZone }, save }: Props): ReactNode {
  const [typed, setTyped] = useState(NO_DAYS)
  const today = plainDay(new Date(), timeZone)
  const coming = timeAway.filter(({ to }) => to >= today)
  const saveTimes = (times: DaysAway[]): ReturnType<SaveWorkload> =>
    save({ timeAway: times, seen: { timeAway } })

  async function add(): Promise<void> {
    const failure = await saveTimes([...coming, { from: typed.from, to: typed.to || typed.from }])
    if (!failure) setTyped(NO_DAYS)
  }

  return (
    <div role="group" aria-labelledby="time-away-heading" className="time-away">
      <h5 id="time-away-heading">Time away</h5>
      {coming.map((days) => (
        <p key={days.from}>
          {formatDaysAway(days)}
          <Button
            buttonStyle="pill"
            size="small"
            margin={false}
            aria-label={`Remove ${formatDaysAway(days)}`}
            onClick={() => void saveTimes(coming.filter((each) => each !== days))}
          >
            Remove
          </Button>
        </p>
      ))}
      <div className="time-away-days">
        {(['from', 'to'] as const).map((end) => (
          <div key={end} className="field-type text">
            <label className="field-label" htmlFor={`time-away-${end}`}>
              {LABELS[end]}
            </label>
            <input
              id={`time-away-${end}`}
              type="date"
              value={typed[end]}
              onChange={({ target }) => setTyped({ ...typed, [end]: target.value })}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return
                // Enter would otherwise submit the profile around this panel.
                event.preventDefault()
                void add()
              }}
            />
          </div>
        ))}
      </div>
      <Button buttonStyle="secondary" margin={false} onClick={() => void add()}>
        Add time away
      </Button>
      <div className="field-description">
        New dates leave these days out ({timeZoneLabel(timeZone)}). Dates already promised stay.
      </div>
    </div>
  )
}
