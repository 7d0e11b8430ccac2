'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { errorMessage } from '../../../../browser/http.ts'
import { useQuery } from '../../../../browser/use-query.ts'
import { type ApplicationReview, KEPT_DAYS } from '../../../../domain/artists/application.ts'
import { mailto } from '../../../../domain/values/mailto.ts'
import { formatDate } from '../../../../domain/values/moment.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import '../../../platform/cms-look/ticket.css'
import './applications.css'
import { Decision } from './Decision.tsx'
import { StatusCell } from './StatusCell.tsx'

function pauseOthers(playing: HTMLAudioElement): void {
  for (const audio of document.querySelectorAll('audio')) if (audio !== playing) audio.pause()
}

function Recordings({ review }: { review: ApplicationReview }): ReactNode {
  const { recordings, recordingsKeptUntil: until } = review
  const isPast = until !== null && new Date(until) < new Date()
  return (
    <section className="ticket-card" aria-label="Recordings">
      <h3>Recordings</h3>
      {recordings.map(({ id, name, url }) => (
        <figure key={id}>
          <figcaption dir="auto">{name}</figcaption>
          <audio
            controls
            preload="metadata"
            src={url}
            aria-label={name}
            onPlay={({ currentTarget }) => pauseOthers(currentTarget)}
          />
        </figure>
      ))}
      {recordings.length > 0 && until && (
        <p>These are deleted on {formatDate(until, review.timeZone)}.</p>
      )}
      {recordings.length === 0 && (
        <p>
          {isPast
            ? `Recordings are deleted ${KEPT_DAYS.recordings} days after a decline.`
            : 'They sent none.'}
        </p>
      )}
    </section>
  )
}

function Rows({ rows }: { rows: Record<string, ReactNode> }): ReactNode {
  return (
    <dl>
      {Object.entries(rows)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
    </dl>
  )
}

/** An application on one screen: to read, to listen to, and for an admin to decide. */
export function ApplicationSheet(): ReactNode {
  const path = `/api/artist-applications/${useDocumentInfo().id}`
  const { data, failed, error, reload } = useQuery<ApplicationReview>(`${path}/review`)
  if (failed) return <p role="alert">{errorMessage(error)}</p>
  if (!data) return <p>Loading the application...</p>
  const { email, status, decidedAt, decidedBy, artistId, timeZone } = data
  return (
    <div className="ticket application">
      <header>
        <StatusCell cellData={status} />
        <span>Sent on {formatDate(data.sentAt, timeZone)}</span>
      </header>
      <Recordings review={data} />
      <section className="ticket-card" aria-label="About them">
        <h3>About them</h3>
        <Rows
          rows={{
            Email: <a href={mailto(email)}>{readableAddress(email)}</a>,
            Bio: data.bio,
            Genres: data.genres.join(', '),
            Languages: data.languages.join(', '),
            'Links and message': data.message,
          }}
        />
      </section>
      <section className="ticket-card" aria-label="Decision">
        <h3>Decision</h3>
        <Rows
          rows={{
            [status === 'approved' ? 'Approved' : 'Declined']:
              decidedAt &&
              `${formatDate(decidedAt, timeZone)}${decidedBy ? `, by ${decidedBy}` : ''}`,
            'Line in the decline': data.note,
            Profile: artistId && (
              <a href={`/cms/collections/artists/${artistId}`}>Open their profile</a>
            ),
          }}
        />
        {data.remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {data.mayDecide ? (
          <Decision path={path} review={data} onChange={reload} />
        ) : (
          status === 'waiting' && (
            <p>An admin approves or declines, since approving makes an account.</p>
          )
        )}
      </section>
    </div>
  )
}
