'use client'

import { Button, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'
import { useTicket } from '../../../../browser/use-ticket.ts'
import { rowText, type TicketSection } from '../../../../domain/desks/order-ticket.ts'
import { STATUS_LABELS } from '../../../../domain/orders/order-moves.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { TicketActions } from '../../../platform/cms-look/TicketActions.tsx'
import { SongUpload } from './SongUpload.tsx'
import '../../../platform/cms-look/ticket.css'

function Section(section: TicketSection & { onEarlier?: () => void }): ReactNode {
  const { title, rows, wide, track, trackName, earlierMessages = 0, onEarlier } = section
  return (
    <section className="ticket-card" data-half={wide ? undefined : ''}>
      <h3>{title}</h3>
      {track && (
        <figure>
          {trackName && <figcaption>{trackName}</figcaption>}
          <audio key={track.url} controls preload="metadata" src={track.url} />
        </figure>
      )}
      {earlierMessages > 0 && (
        <Button buttonStyle="secondary" size="small" onClick={onEarlier}>
          Show earlier messages ({earlierMessages})
        </Button>
      )}
      <dl>
        {rows.map((row, index) => (
          <div key={index} data-strong={row.strong}>
            <dt>{row.label}</dt>
            <dd dir="auto">{row.link ? <a href={row.link}>{rowText(row)}</a> : rowText(row)}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

/** An order's page in the CMS. */
export function OrderTicket(): ReactNode {
  const { id } = useDocumentInfo()
  const { data, failed, reload, showEarlier } = useTicket(String(id))
  const ticket = data?.id === id ? data : undefined
  useEffect(() => {
    if (!ticket?.settling) return
    const timer = setTimeout(reload, 2000)
    return () => clearTimeout(timer)
  }, [ticket, reload])

  const failure = failed && <LoadFailed what="the order" onRetry={reload} />
  if (!ticket) return failure || <p>Loading the order…</p>
  return (
    <div className="ticket">
      <header>
        <h2>{ticket.title}</h2>
        <span className="ticket-status" data-status={ticket.status}>
          {STATUS_LABELS[ticket.status]}
        </span>
      </header>
      {failure}
      {ticket.warnings.map((warning) => (
        <p key={warning} role="alert" className="ticket-warning">
          {warning}
        </p>
      ))}
      <TicketActions actions={ticket.actions} onDone={reload} />
      {ticket.sections.map((section) => (
        <Section key={section.title} {...section} onEarlier={() => showEarlier(section)} />
      ))}
      {ticket.upload && <SongUpload orderId={ticket.id} upload={ticket.upload} onDone={reload} />}
      <Section {...ticket.history} />
    </div>
  )
}
