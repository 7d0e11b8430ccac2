'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import { useEffect, type ReactNode } from 'react'
import { STATUS_LABELS } from '../../../domain/order-moves.ts'
import {
  rowText,
  type OrderTicket as Ticket,
  type TicketSection,
} from '../../../domain/order-ticket.ts'
import { LoadFailed } from '../../cms-look/LoadFailed.tsx'
import { useFetched } from '../../cms-look/use-fetched.ts'
import { SongUpload } from './SongUpload.tsx'
import { TicketActions } from './TicketActions.tsx'
import { useCurrentForm } from './use-current-form.ts'
import './ticket.css'

function Section({ title, rows, wide, track, trackName }: TicketSection): ReactNode {
  return (
    <section className="ticket-card" data-half={wide ? undefined : ''}>
      <h3>{title}</h3>
      {track && (
        <figure>
          {trackName && <figcaption>{trackName}</figcaption>}
          <audio key={track.url} controls preload="metadata" src={track.url} />
        </figure>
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
  const { data: ticket, failed, reload } = useFetched<Ticket>(`/api/orders/${id}/ticket`)
  useCurrentForm(ticket)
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
        <Section key={section.title} {...section} />
      ))}
      {ticket.upload && <SongUpload orderId={ticket.id} upload={ticket.upload} onDone={reload} />}
      <Section {...ticket.history} />
    </div>
  )
}
