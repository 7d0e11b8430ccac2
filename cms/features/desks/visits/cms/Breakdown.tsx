import { type ReactNode, useState } from 'react'
import type { Dimension, ReportRow } from '../../../../domain/desks/visits.ts'
import { UNKNOWN } from '../../../../domain/site/fold-source.ts'
import { formatMoney, groupDigits } from '../../../../domain/values/money.ts'
import { DIMENSION_NAMES, shareOf } from './wording.ts'

const FIRST_ROWS = 8

const INTROS: Record<Dimension, string> = {
  source:
    'The site or link that people came from. Direct is a typed address, a bookmark or an app.',
  campaign: 'The campaign links that people followed.',
  landing: 'The first page of a visit.',
  occasion: 'What people chose in the order form.',
}

interface Props {
  dimension: Dimension
  rows: ReportRow[]
  entry: 'visits' | 'began'
  onChoose(key: string): void
}

export function Breakdown({ dimension, rows, entry, onChoose }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false)
  const name = DIMENSION_NAMES[dimension]
  const headings = [entry === 'visits' ? 'Visits' : 'Chose it', 'Checkouts', 'Paid', 'Revenue']
  return (
    <section className="books-card">
      <h2 id={`by-${dimension}`}>By {name.toLowerCase()}</h2>
      <small>{rows.length > 0 ? INTROS[dimension] : 'Nothing in these days.'}</small>
      {rows.length > 0 && (
        <table className="visits-table" aria-labelledby={`by-${dimension}`}>
          <thead>
            <tr>
              {[name, ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(showsAll ? rows : rows.slice(0, FIRST_ROWS)).map(({ key, label, ...row }) => (
              <tr key={JSON.stringify(key)}>
                <th scope="row">
                  {key === null ? (
                    label
                  ) : (
                    <button type="button" dir="auto" onClick={() => onChoose(key)}>
                      {label}
                    </button>
                  )}
                </th>
                <td>{key === UNKNOWN ? '–' : groupDigits(row[entry])}</td>
                <td>{groupDigits(row.checkouts)}</td>
                <td>
                  {groupDigits(row.payments)}
                  {row.payments > 0 && row.payments <= row[entry] && (
                    <small> ({shareOf(row.payments, row[entry])})</small>
                  )}
                </td>
                <td>{formatMoney(row.cents)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > FIRST_ROWS && (
        <p className="visits-pills">
          <button type="button" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : 'Show all'}
          </button>
        </p>
      )}
      {rows.some(({ key }) => key === UNKNOWN) && dimension === 'source' && (
        <small>
          Not known: ordered while counting was off or before it began, from a browser that asks not
          to be counted, or by an account that has been deleted.
        </small>
      )}
    </section>
  )
}
