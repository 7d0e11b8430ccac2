import { Download } from 'lucide-react'
import { type ReactElement, useCallback, useEffect, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { FoundOrders } from '../../../cms/domain/desks/order-search.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { Pager } from '../../ui/Pager.tsx'
import { OrderFilters } from './OrderFilters.tsx'
import { OrderRow } from './OrderRow.tsx'
import { TicketDialog } from './TicketDialog.tsx'

interface Props {
  packages: Record<string, string>
  /** Support neither exports nor uploads. */
  isAdmin: boolean
}

/** The filters, the page and the open order live in the address, so a link can lead to them. */
export function ManageOrders({ packages, isAdmin }: Props): ReactElement {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search))
  const change = useCallback((name: string, value: string): void => {
    setQuery((last) => {
      const next = new URLSearchParams(last)
      if (name !== 'order') next.delete('page')
      if (value) next.set(name, value)
      else next.delete(name)
      return next
    })
  }, [])
  useEffect(
    () => history.replaceState(null, '', String(query) ? `?${query}` : location.pathname),
    [query],
  )

  const search = new URLSearchParams([...query].filter(([name]) => name !== 'order'))
  const { data, failed, reload } = useQuery<FoundOrders>(`/api/orders/search?${search}`)
  const openOrder = query.get('order')

  return (
    <>
      <header className="flex flex-wrap items-end justify-between gap-4">
        <h1 className="title-lg">Manage Orders</h1>
        {isAdmin && (
          <a className="btn btn-secondary btn-sm" href={`/api/orders/export?${search}`} download>
            <Download /> Export CSV
          </a>
        )}
      </header>
      <OrderFilters query={query} packages={packages} onChange={change} />

      {failed && (
        <LoadFailed
          message="Failed to load orders. Please try again."
          onRetry={reload}
          className="mt-6"
        />
      )}
      {!data && !failed && <Loading label="Loading orders..." className="mt-6 h-72" />}
      {data && (
        <>
          <p role="status" className={data.totalDocs ? 'mt-6 text-sm text-muted' : 'empty mt-6'}>
            {data.totalDocs
              ? `${data.totalDocs.toLocaleString('en-US')} ${data.totalDocs === 1 ? 'order' : 'orders'}`
              : String(search)
                ? 'No orders match. Try a shorter search, or another filter.'
                : 'No orders yet. The first one will appear here.'}
          </p>
          <ul className="mt-3 grid gap-3">
            {data.docs.map((order) => (
              <OrderRow
                key={order.id}
                order={order}
                timeZone={data.timeZone}
                mayUpload={isAdmin}
                onOpen={() => change('order', order.id)}
              />
            ))}
          </ul>
          <Pager
            page={Number(query.get('page') ?? 1)}
            totalPages={data.totalPages}
            onChange={(page) => change('page', String(page))}
          />
        </>
      )}
      {openOrder && (
        <TicketDialog
          id={openOrder}
          mayPreview={isAdmin}
          onChange={reload}
          onClose={() => change('order', '')}
        />
      )}
    </>
  )
}
