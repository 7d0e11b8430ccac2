import type { ReactNode } from 'react'
import type { Tally } from '../../../../domain/desks/morning.ts'

/** What waits comes first, the urgent before the rest. The lists that are empty are folded away. */
export function Tallies({ tallies }: { tallies: Tally[] }): ReactNode {
  const clear = tallies.filter(({ count }) => count === 0)
  const waiting = tallies
    .filter(({ count }) => count > 0)
    .sort((one, other) => Number(other.urgent) - Number(one.urgent))
  return (
    <>
      {waiting.length > 0 && (
        <ul className="morning-tallies">
          {waiting.map(({ key, label, count, href, urgent }) => (
            <li key={key}>
              <a
                href={href}
                aria-label={`${label}: ${count}`}
                data-tone={urgent ? 'urgent' : 'waiting'}
              >
                <span>{label}</span> <strong>{count.toLocaleString('en-US')}</strong>
              </a>
            </li>
          ))}
        </ul>
      )}
      {clear.length > 0 && (
        <details className="morning-clear">
          <summary>
            {clear.length} {waiting.length > 0 && 'other '}
            {clear.length === 1 ? 'list is' : 'lists are'} empty
          </summary>
          <ul>
            {clear.map(({ key, label, href }) => (
              <li key={key}>
                <a href={href}>{label}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  )
}
