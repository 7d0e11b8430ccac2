import type { ReactNode } from 'react'
import type { WorkItem, WorkList as List } from '../../../../domain/desks/morning.ts'
import { lyricSheetPath } from '../../../../domain/giving/lyric-sheet.ts'
import { formatNeededBy } from '../../../../domain/orders/needed-by.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'
import { formatMoney } from '../../../../domain/values/money.ts'

function Item({
  id,
  number,
  recipientName,
  artistName,
  madeByShop,
  amountOwed,
  currency,
  dueAt,
  neededBy,
  rush,
  priority,
  parcel,
  timeZone,
}: WorkItem & Pick<List, 'timeZone'>): ReactNode {
  return (
    <li>
      <div>
        <p className="button-row">
          <a href={`/cms/collections/orders/${id}`}>
            <strong>Order {number}</strong>
          </a>
          {rush && (
            <span className="state" data-tone="waiting">
              Rush
            </span>
          )}
          {priority && <span className="state">Priority</span>}
        </p>
        <p>
          <bdi>{recipientName}</bdi> ·{' '}
          {artistName ?? (madeByShop ? 'Made by the shop' : 'No artist')}
        </p>
      </div>
      {parcel && <address>{parcel.address.join('\n')}</address>}
      <div>
        {parcel && (
          <p>
            {parcel.contents.join(', ')} · <a href={lyricSheetPath(id)}>Lyric sheet</a>
          </p>
        )}
        {amountOwed > 0 && <p>{formatMoney(amountOwed, currency)} owed</p>}
        {dueAt && <p>Due {formatMoment(dueAt, timeZone)}</p>}
        {neededBy && <p>Needed by {formatNeededBy(neededBy)}</p>}
      </div>
    </li>
  )
}

export function WorkList({
  name,
  label,
  advice,
  items,
  total,
  page,
  totalPages,
  timeZone,
  Heading = 'h1',
}: List & { name: string; Heading?: 'h1' | 'h2' }): ReactNode {
  const address = (number: number): string => `/cms?list=${name}&page=${number}`
  return (
    <>
      <Heading>
        {label}: {total.toLocaleString('en-US')}
      </Heading>
      <p>{total > 0 ? advice : 'There is nothing to do here just now.'}</p>
      <ul className="morning-items" aria-label={label}>
        {items.map((item) => (
          <Item key={item.id} {...item} timeZone={timeZone} />
        ))}
      </ul>
      {totalPages > 1 && (
        <nav className="button-row" aria-label="Pages">
          {page > 1 && <a href={address(page - 1)}>Previous</a>}
          <span>
            Page {page} of {totalPages}
          </span>
          {page < totalPages && <a href={address(page + 1)}>Next</a>}
        </nav>
      )}
    </>
  )
}
