'use client'

import { useAuth } from '@payloadcms/ui'
import { useSearchParams } from 'next/navigation.js'
import type { ReactNode } from 'react'
import type { Morning, WorkList as List } from '../../../../domain/desks/morning.ts'
import type { User } from '../../../../payload-types.ts'
import { Checklist } from '../../opening/cms/Checklist.tsx'
import { CapacityPage } from './CapacityPage.tsx'
import { Fetched } from './Fetched.tsx'
import { FileNotices } from './FileNotices.tsx'
import { RevenueChart } from './RevenueChart.tsx'
import { Tallies } from './Tallies.tsx'
import { WorkList } from './WorkList.tsx'
import './morning.css'

function Waiting({
  tallies,
  revenue,
  timeZone,
  ordersPaused,
  files,
  open,
  examples,
}: Morning): ReactNode {
  return (
    <>
      {ordersPaused && (
        <p className="morning-notice">
          New orders are paused. <a href="/cms/globals/shop-settings">End the pause</a>
        </p>
      )}
      {files && <FileNotices {...files} />}
      <Tallies tallies={open ? tallies : tallies.filter(({ count }) => count > 0)} />
      {open && revenue && (
        <p>
          <a href="/cms?list=capacity">The coming six weeks: capacity against promises</a>
        </p>
      )}
      {open && revenue && <RevenueChart days={revenue} timeZone={timeZone} />}
      {open && revenue && (
        <p>
          <a href="/cms/visits">Visits and sales: where buyers come from, and where they leave</a>
        </p>
      )}
      {open && revenue && (
        <p>
          <a href="/cms/statement">The monthly statement: sales, fees and what is owed</a>
        </p>
      )}
      {examples?.map(({ id, number, isShown }) => (
        <p key={id}>
          <a href={`/cms/collections/orders/${id}`}>
            {isShown
              ? `The example gift on the home page: order ${number}`
              : `Asked to be the example gift, and not agreed yet: order ${number}`}
          </a>
        </p>
      ))}
    </>
  )
}

function Overview({ morning, reload }: { morning: Morning; reload: () => void }): ReactNode {
  const isAdmin = useAuth<User>().user?.role === 'admin'
  const { open, testPayments, files, tallies } = morning
  const waiting = files || tallies.some(({ count }) => count > 0)
  if (!open && isAdmin) {
    return (
      <>
        <h1>Get ready to open</h1>
        <Checklist onOpen={reload} />
        {waiting && <h2>Waiting for you</h2>}
        <Waiting {...morning} />
      </>
    )
  }
  return (
    <>
      <h1>{waiting ? 'Waiting for you' : 'Nothing is waiting for you'}</h1>
      {!open && <p className="morning-notice">The shop is not open yet. An admin opens it.</p>}
      {testPayments && isAdmin && (
        <p className="morning-notice">
          Stripe is in test mode, so no payment is real. Whoever runs the server changes that, by
          giving the shop its live key.
        </p>
      )}
      <Waiting {...morning} />
    </>
  )
}

/** The first page of the CMS. `?list=` opens the orders behind one of its numbers. */
export function MorningPage(): ReactNode {
  const query = useSearchParams()
  const isAdmin = useAuth<User>().user?.role === 'admin'
  const list = encodeURIComponent(query.get('list') ?? '')
  const page = Math.abs(parseInt(query.get('page') ?? '')) || 1
  return (
    <section className="morning" data-list={list || undefined}>
      {list ? (
        <>
          <a href="/cms">← Everything that is waiting</a>
          {list === 'at-risk' && <a href="/cms?list=capacity">See the coming six weeks</a>}
          {list === 'capacity' ? (
            isAdmin ? (
              <CapacityPage />
            ) : (
              <p className="morning-notice">Only admins can see the coming six weeks.</p>
            )
          ) : (
            <Fetched<List> url={`/api/morning/${list}?page=${page}`}>
              {(found) => <WorkList name={list} {...found} />}
            </Fetched>
          )}
        </>
      ) : (
        <Fetched<Morning> url="/api/morning">
          {(morning, reload) => <Overview morning={morning} reload={reload} />}
        </Fetched>
      )}
    </section>
  )
}
