import { type ReactNode, useState } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import { dayWanted, orderByName } from '../../../domain/site/order-by.ts'
import { ReferenceButtons } from '../../platform/cms-look/ReferenceButtons.tsx'

function ForDay({ day }: { day: string }): ReactNode {
  const { data, current, failed } = useQuery<Record<string, string>>(
    `/api/copy-references?day=${day}`,
  )
  if (failed) return <p role="alert">This did not load. Choose the day again.</p>
  const says = current && data?.[orderByName(day)]
  if (!says) return <p>Working it out...</p>
  return (
    <>
      <p role="status">Today it reads: {says}</p>
      <ReferenceButtons references={[[orderByName(day), 'Copy']]} />
    </>
  )
}

/** Writes the reference for a day that staff choose, and shows what it says today. */
export function OrderByReference(): ReactNode {
  const [day, setDay] = useState('')
  return (
    <>
      <div className="field-type text">
        <label className="field-label" htmlFor="order-by-day">
          Last day to order, for a song by
        </label>
        <input
          id="order-by-day"
          type="date"
          value={day}
          onChange={({ target }) => setDay(target.value)}
          // Enter would otherwise submit the form around this.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <p className="field-description">
          Gives words such as &ldquo;Order by February 9&rdquo;, from the artists&rsquo; free time.
          Once the day cannot be met, the banner or the sentence goes away.
        </p>
      </div>
      {dayWanted(orderByName(day)) && <ForDay day={day} />}
    </>
  )
}
