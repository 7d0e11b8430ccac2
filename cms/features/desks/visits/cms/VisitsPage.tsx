'use client'

import { type ReactNode, useRef } from 'react'
import { errorMessage, HttpError } from '../../../../browser/http.ts'
import { useQuery } from '../../../../browser/use-query.ts'
import { DIMENSIONS, type VisitsReport } from '../../../../domain/desks/visits.ts'
import { timeZoneLabel } from '../../../../domain/values/time-zone.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import '../../../platform/cms-look/books.css'
import '../../morning/cms/morning.css'
import { Breakdown } from './Breakdown.tsx'
import { CampaignLink } from './CampaignLink.tsx'
import { Funnel } from './Funnel.tsx'
import { OverTime } from './OverTime.tsx'
import { Period } from './Period.tsx'
import { type Change, useView } from './use-view.ts'
import './visits.css'
import { dayName, DIMENSION_NAMES } from './wording.ts'

function periodOf({ from, to, timeZone }: VisitsReport): string {
  const days = [...new Set([from, to])].map((day) => dayName(day, 'numeric'))
  return `${days.join(' to ')} · ${timeZoneLabel(timeZone)}`
}

function Notices({ counting, fictional }: VisitsReport): ReactNode {
  return (
    <>
      {counting === 'off' && (
        <p className="morning-notice">
          Counting is switched off, so new orders show as Not known.{' '}
          <a href="/cms/globals/shop-settings">Switch it on under Running the shop</a>
        </p>
      )}
      {counting === 'no-privacy-page' && (
        <p className="morning-notice">
          Nothing is counted while the privacy page is off the site, because it tells visitors what
          is counted. <a href="/cms/collections/legal-pages">Publish the privacy page</a>
        </p>
      )}
      {fictional && (
        <p className="morning-notice">
          Demo data: these figures include a made-up month of visits, which goes when the demo
          content is removed.
        </p>
      )}
    </>
  )
}

function Empty({ narrowedTo, counting }: VisitsReport): ReactNode {
  return (
    <section className="books-card">
      <h2>No visits or orders in these days</h2>
      {narrowedTo.length > 0 ? (
        <p>Choose a longer period, or take away what you have narrowed the page to.</p>
      ) : counting === 'on' ? (
        <p>
          A visit shows here moments after someone opens the site. To see it work,{' '}
          <a href="#campaign-link">make a campaign link</a>, open it, and come back to this page.
        </p>
      ) : (
        <p>Choose a longer period, or start counting as it says above.</p>
      )}
    </section>
  )
}

function Report({ report, change }: { report: VisitsReport; change: Change }): ReactNode {
  const top = useRef<HTMLDivElement>(null)
  const { narrowedTo, totals, steps, tables } = report
  const entry = narrowedTo.some(({ dimension }) => dimension === 'occasion') ? 'began' : 'visits'
  const isEmpty = [...Object.values(totals), ...steps].every((figure) => figure === 0)
  return (
    <>
      <div ref={top} tabIndex={-1} className="visits-pills visits-narrowed">
        {narrowedTo.length > 0
          ? 'Showing only'
          : !isEmpty && (
              <small>Showing everyone. Press a name in a table to see only its part.</small>
            )}
        {narrowedTo.map(({ dimension, label }) => (
          <button
            key={dimension}
            type="button"
            title="Show all again"
            onClick={() => change({ [dimension]: null })}
          >
            {DIMENSION_NAMES[dimension]}: <bdi>{label}</bdi> <span aria-hidden>✕</span>
          </button>
        ))}
      </div>
      {isEmpty ? (
        <Empty {...report} />
      ) : (
        <>
          <OverTime {...{ report, entry }} />
          <Funnel {...{ report, entry }} />
          <div className="visits-tables">
            {DIMENSIONS.map((dimension) => (
              <Breakdown
                key={dimension}
                dimension={dimension}
                rows={tables[dimension]}
                entry={dimension === 'occasion' ? 'began' : entry}
                onChoose={(key) => {
                  change({ [dimension]: key })
                  top.current?.focus({ preventScroll: true })
                  scrollTo({ top: 0 })
                }}
              />
            ))}
          </div>
          <small>
            Revenue is counted as on the CMS&apos;s first page: by day of payment, with additions,
            after discounts, refunds and lost disputes, and without tax or tips.
          </small>
        </>
      )}
    </>
  )
}

export function VisitsPage(): ReactNode {
  const [query, change] = useView()
  const { data, current, failed, error, reload } = useQuery<VisitsReport>(`/api/visits?${query}`)
  const isRefused = error instanceof HttpError && error.status === 400
  return (
    <div className="books visits" aria-busy={!current && !failed}>
      <header>
        <div>
          <h1>Visits and sales</h1>
          {!failed && <p>{data ? periodOf(data) : 'Adding up…'}</p>}
        </div>
        <Period {...{ query, change }} shown={data} />
      </header>
      {isRefused && (
        <p role="alert" className="morning-notice">
          {errorMessage(error)}
        </p>
      )}
      {failed && !isRefused && <LoadFailed what="the figures" onRetry={reload} />}
      {data && !failed && <Notices {...data} />}
      {data && !failed && <Report report={data} change={change} />}
      <CampaignLink />
    </div>
  )
}
