'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { STATUS_LABELS } from '../../../domain/order-moves.ts'
import {
  rowText,
  type OrderTicket as Ticket,
  type TicketSection,
} from '../../../domain/order-ticket.ts'
import { SongUpload } from './SongUpload.tsx'
import { TicketActions } from './TicketActions.tsx'
import './ticket.css'

function Section({ title, rows, wide, track }: TicketSection): ReactNode {
  return (
    <section className="ticket-card" data-half={wide ? undefined : ''}>
      <h3>{title}</h3>
      {track && <audio key={track.url} controls preload="none" src={track.url} />}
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
  const [ticket, setTicket] = useState<Ticket | null>(null)
  const [failed, setFailed] = useState(false)

  const load = useCallback((): void => {
    fetch(`/api/orders/${id}/ticket`)
      .then(async (response) => {
        if (response.ok) setTicket((await response.json()) as Ticket)
        setFailed(!response.ok)
      })
      .catch(() => setFailed(true))
  }, [id])

  useEffect(load, [load])
  useEffect(() => {
    if (!ticket?.settling) return
    const timer = setTimeout(load, 2000)
    return () => clearTimeout(timer)
  }, [ticket, load])

  const failure = failed && (
    <p role="alert" className="ticket-warning">
      Failed to load the order.{' '}
      <button type="button" onClick={load}>
        Try again
      </button>
    </p>
  )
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
      <TicketActions actions={ticket.actions} onDone={load} />
      {ticket.sections.map((section) => (
        <Section key={section.title} {...section} />
      ))}
      {ticket.upload && <SongUpload orderId={ticket.id} upload={ticket.upload} onDone={load} />}
      <Section {...ticket.history} />
    </div>
  )
}
