import { useEffect, useRef, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { type Query, useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import type { Sharing } from '../../../cms/domain/giving/gift.ts'
import { toast } from '../../client/toast.ts'

/** A method, and the route that follows the order's address. */
type Route = `${'post' | 'delete'} ${string}`

export interface SharingActions {
  /** Throws a refusal, for a form. */
  change: (route: Route, body?: object) => Promise<void>
  /** The same for a button: it says how it went. */
  press: (done: string, route: Route, body?: object) => void
  /** Reads it again, and resolves once that shows: for the end of an upload. */
  refresh: () => Promise<void>
}

export interface SharingProps extends SharingActions {
  order: CustomerOrder
  sharing: Sharing
}

export function useSharing(orderId: string): Query<Sharing> & SharingActions {
  const base = `/api/orders/${orderId}`
  const query = useQuery<Sharing>(`${base}/share`)
  // The response to a change shows at once, and stands until the next read arrives.
  const [changed, setChanged] = useState<{ from?: Sharing; to: Sharing }>()
  // An upload takes a while, in which other reads may arrive.
  const newest = useRef(query.data)
  useEffect(() => void (newest.current = query.data), [query.data])

  const change: SharingActions['change'] = async (route, body) => {
    const [method, path] = route.split(' ')
    const url = `${base}/${path}`
    try {
      const to = await (method === 'post'
        ? http.post<Sharing>(url, body)
        : http.delete<Sharing>(url, { body }))
      setChanged({ from: newest.current, to })
    } finally {
      query.reload()
    }
  }
  return {
    ...query,
    data: changed && changed.from === query.data ? changed.to : query.data,
    change,
    refresh: () =>
      http
        .get<Sharing>(`${base}/share`)
        .then((to) => setChanged({ from: newest.current, to }), query.reload),
    press: (done, route, body) =>
      void change(route, body).then(
        () => toast(done),
        (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
      ),
  }
}
