'use client'

import { useSearchParams } from 'next/navigation.js'
import type { ReactNode } from 'react'
import type { Morning, WorkList as List } from '../../../../domain/desks/morning.ts'
import { Fetched } from './Fetched.tsx'
import { FileNotices } from './FileNotices.tsx'
import { RevenueChart } from './RevenueChart.tsx'
import { WorkList } from './WorkList.tsx'
import './morning.css'

function Overview({ tallies, revenue, timeZone, ordersPaused, files }: Morning): ReactNode {
  const waiting = files || tallies.some(({ count }) => count > 0)
  return (
    <>
      <h1>{waiting ? 'Waiting for you' : 'Nothing is waiting for you'}</h1>
      {ordersPaused && (
        <p className="morning-notice">
          New orders are paused. <a href="/cms/globals/shop-settings">Open the shop again</a>
        </p>
      )}
      {files && <FileNotices {...files} />}
      <ul className="morning-tallies">
        {tallies.map(({ key, label, count, href, urgent }) => (
          <li key={key}>
            <a
              href={href}
              aria-label={`${label}: ${count}`}
              data-tone={count === 0 ? 'clear' : urgent ? 'urgent' : 'waiting'}
            >
              <span>{label}</span> <strong>{count.toLocaleString('en-US')}</strong>
            </a>
          </li>
        ))}
      </ul>
      {revenue && <RevenueChart days={revenue} timeZone={timeZone} />}
    </>
  )
}

/** The first page of the CMS. `?list=` opens the orders behind one of its numbers. */
export function MorningPage(): ReactNode {
  const query = useSearchParams()
  const list = encodeURIComponent(query.get('list') ?? '')
  const page = Math.abs(parseInt(query.get('page') ?? '')) || 1
  return (
    <section className="morning" data-list={list || undefined}>
      {list ? (
        <>
          <a href="/cms">← Everything that is waiting</a>
          <Fetched<List> url={`/api/morning/${list}?page=${page}`}>
            {(found) => <WorkList name={list} {...found} />}
          </Fetched>
        </>
      ) : (
        <Fetched<Morning> url="/api/morning">{(morning) => <Overview {...morning} />}</Fetched>
      )}
    </section>
  )
}
