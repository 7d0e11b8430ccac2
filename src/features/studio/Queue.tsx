import { type ReactElement, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { useRefresh } from '../../../cms/browser/use-refresh.ts'
import type { StudioDesk, StudioOrder } from '../../../cms/domain/desks/studio.ts'
import { Pager } from '../../ui/Pager.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { AtRisk } from './AtRisk.tsx'
import { Availability } from './Availability.tsx'
import { Awaited } from './Awaited.tsx'
import { TermsNotice } from './TermsNotice.tsx'
import { TimeAway } from './TimeAway.tsx'
import { Welcome } from './Welcome.tsx'
import { WorkCard } from './WorkCard.tsx'

function Shelf({ title, orders }: { title: string; orders: StudioOrder[] }): ReactElement | null {
  if (orders.length === 0) return null
  return (
    <section aria-label={title}>
      <h2 className="title-sm mb-3">{title}</h2>
      <ul className="grid grid-cols-1 gap-3">
        {orders.map((order) => (
          <WorkCard key={order.id} order={order} />
        ))}
      </ul>
    </section>
  )
}

export function Queue(): ReactElement {
  const [page, setPage] = useState(1)
  const query = useQuery<StudioDesk>(`/api/studio?page=${page}`)
  const { data, reload } = query

  // Offers run out, and this tab stays open for days.
  useRefresh(reload, 60_000)

  if (!data) return <Awaited query={query} />
  const { queue, delivered } = data
  const unread = [...queue, ...delivered].filter((order) => order.unread > 0)
  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_18rem]">
      <div className="grid grid-cols-1 gap-8">
        {data.onSite && <TermsNotice {...data.terms} />}
        {unread.length > 0 && (
          <p className="notice flex flex-wrap items-center gap-x-4">
            New messages about:
            {unread
              .toSorted((one, other) => Number(other.priority) - Number(one.priority))
              .map(({ id, recipientName, priority }) => (
                <a
                  key={id}
                  href={`/studio?order=${id}`}
                  className="link inline-flex min-h-11 items-center"
                >
                  <bdi className="wrap-anywhere">
                    {priority ? `${recipientName} (priority)` : recipientName}
                  </bdi>
                </a>
              ))}
          </p>
        )}
        {!data.onSite && <Welcome name={data.artistName} />}
        {data.onSite && queue.length === 0 && (
          <div className="tinted grid justify-items-center gap-3 rounded-2xl px-6 py-10 text-center">
            <Sleeve title={data.artistName} withRecord className="mb-3 w-48" />
            <h2 className="title-md">Nothing in your queue</h2>
            <p className="max-w-sm text-muted">
              {data.workload.availability
                ? 'We mail you as soon as there is a story for you.'
                : 'Switch on "I am taking orders" when you are ready for the next story.'}
            </p>
          </div>
        )}
        <Shelf title="Offers" orders={queue.filter(({ stage }) => stage === 'offer')} />
        <Shelf title="Your queue" orders={queue.filter(({ stage }) => stage !== 'offer')} />
        <div className="empty:hidden">
          <Shelf title="Delivered" orders={delivered} />
          <Pager page={data.page} totalPages={data.totalPages} onChange={setPage} />
        </div>
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Availability workload={data.workload} onSaved={reload} />
        <AtRisk desk={data} />
        <TimeAway workload={data.workload} onSaved={reload} />
      </div>
    </div>
  )
}
