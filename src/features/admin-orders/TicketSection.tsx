import type { ReactElement } from 'react'
import { rowText, type TicketSection as Section } from '../../../cms/domain/desks/order-ticket.ts'
import { Player } from '../../ui/player/Player.tsx'
import { ShowEarlier } from '../../ui/thread/ShowEarlier.tsx'

export function TicketSection(section: Section & { onEarlier: () => void }): ReactElement {
  const { title, rows, track, trackName, earlierMessages = 0, onEarlier } = section
  return (
    <section>
      <h3 className="title-sm mb-2">{title}</h3>
      {track && (
        <div className="mb-3">
          {trackName && <p className="mb-1 text-sm text-muted">{trackName}</p>}
          <Player title={trackName ?? title} track={track} />
        </div>
      )}
      <ShowEarlier count={earlierMessages} onClick={onEarlier} />
      <dl>
        {rows.map((row, index) => (
          <div
            key={index}
            className={`grid grid-cols-[1fr_2fr] gap-4 border-t border-line py-2 text-sm ${row.strong ? 'font-semibold' : ''}`}
          >
            <dt className="text-muted">{row.label}</dt>
            <dd dir="auto" className="whitespace-pre-wrap wrap-anywhere">
              {row.link ? (
                <a className="link" href={row.link}>
                  {rowText(row)}
                </a>
              ) : (
                rowText(row)
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
