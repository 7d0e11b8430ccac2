import type { ReactNode } from 'react'
import { formatDaysAway } from '../../../../domain/artists/time-away.ts'
import { type CapacityChart, isOver, type WeekLoad } from '../../../../domain/desks/capacity.ts'
import { timeZoneLabel } from '../../../../domain/values/time-zone.ts'

const figure = (count: number): string => count.toLocaleString('en-US')

function dayName(day: string): string {
  const format = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const
  return new Date(day).toLocaleDateString('en-US', format)
}

function Numbers(load: WeekLoad): ReactNode {
  const { promised, capacity } = load
  return (
    <>
      <strong>{figure(promised)}</strong>{' '}
      <small>{capacity === null ? 'no limit' : `of ${figure(capacity)}`}</small>{' '}
      {isOver(load) && <em>{figure(promised - (capacity ?? 0))} over</em>}
    </>
  )
}

export function CapacityInAll({ weeks, total, timeZone }: CapacityChart): ReactNode {
  const most = Math.max(1, ...total.flatMap(({ promised, capacity }) => [promised, capacity ?? 0]))
  // Without a limit the column is open at the top, and always has room above its songs.
  const top = total.some(({ capacity }) => capacity === null) ? most * 1.3 : most
  const height = (songs: number | null): object => ({ height: `${(100 * (songs ?? top)) / top}%` })
  return (
    <figure className="morning-revenue" aria-labelledby="capacity-heading">
      <figcaption>
        <h2 id="capacity-heading">All genres</h2>
        <p className="capacity-key" aria-hidden>
          <span data-part="promised">Promised</span>
          <span data-part="capacity">Capacity</span>
        </p>
      </figcaption>
      <ol className="capacity-weeks">
        {weeks.map((week, index) => {
          const load = total[index] ?? { promised: 0, capacity: 0 }
          return (
            <li key={week.from} data-over={isOver(load) || undefined}>
              <div aria-hidden data-open={load.capacity === null || undefined}>
                <span data-part="capacity" style={height(load.capacity)} />
                <span data-part="promised" style={height(load.promised)} />
              </div>
              <time dateTime={week.from} title={formatDaysAway(week)}>
                {dayName(week.from)}
              </time>{' '}
              <Numbers {...load} />
            </li>
          )
        })}
      </ol>
      <small>
        Songs due in the seven days from each date ({timeZoneLabel(timeZone)}), with open checkouts,
        against what the artists can make. Each artist counts once. An overbooked week is safe if
        earlier weeks have room.
      </small>
    </figure>
  )
}

const isBlank = ({ promised, capacity }: WeekLoad): boolean => promised === 0 && capacity === null

function Cell(load: WeekLoad): ReactNode {
  const { promised, capacity } = load
  if (isBlank(load)) return <td aria-label="Nothing promised, and no limit">–</td>
  const share = promised && capacity !== null ? Math.min(1, promised / capacity) : 0
  return (
    <td data-over={isOver(load) || undefined} data-idle={promised === 0 || undefined}>
      <div aria-hidden data-part="capacity" data-open={capacity === null || undefined}>
        <span data-part="promised" style={{ width: `${100 * share}%` }} />
      </div>
      <Numbers {...load} />
    </td>
  )
}

export function CapacityByGenre({ weeks, genres }: CapacityChart): ReactNode {
  const promised = (loads: WeekLoad[]): number => loads.reduce((sum, one) => sum + one.promised, 0)
  const blank = genres.filter((genre) => genre.weeks.every(isBlank))
  const busiestFirst = genres
    .filter((genre) => !blank.includes(genre))
    .toSorted((one, other) => promised(other.weeks) - promised(one.weeks))
  return (
    <section className="morning-revenue" aria-labelledby="genres-heading">
      <h2 id="genres-heading">By genre</h2>
      <table className="capacity-genres" aria-labelledby="genres-heading">
        <thead>
          <tr>
            <th scope="col">Genre</th>
            {weeks.map(({ from }) => (
              <th key={from} scope="col">
                {dayName(from)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {busiestFirst.map(({ key, name, artists, weeks: loads }) => (
            <tr key={key}>
              <th scope="row">
                {name} <small>{artists === 1 ? '1 artist' : `${artists || 'No'} artists`}</small>
              </th>
              {loads.map((load, index) => (
                <Cell key={weeks[index]?.from} {...load} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {blank.length > 0 && (
        <p>Nothing promised, and no limit: {blank.map(({ name }) => name).join(', ')}.</p>
      )}
      <small>
        Songs promised, of the time that a genre&apos;s artists have left beside their songs in
        other genres. An artist&apos;s free time shows in each genre that they play, so the rows do
        not add up to the total.
      </small>
    </section>
  )
}
