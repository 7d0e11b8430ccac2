import { useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { type Query, useQuery } from '../../../cms/browser/use-query.ts'
import type { Sharing } from '../../../cms/domain/giving/gift.ts'
import { toast } from '../../client/toast.ts'

export interface SharingActions {
  /** `route` follows the order's address. A null body deletes. Throws a refusal, for a form. */
  change: (route: string, body?: object | null) => Promise<void>
  /** The same for a button: it says how it went. */
  press: (done: string, route: string, body?: object | null) => void
  refresh: () => Promise<void>
}

export interface SharingProps extends SharingActions {
  sharing: Sharing
}

export function useSharing(orderId: string): Query<Sharing> & SharingActions {
  const base = `/api/orders/${orderId}`
  const query = useQuery<Sharing>(`${base}/share`)
  const [changed, setChanged] = useState<Sharing>()

  const change: SharingActions['change'] = async (route, body) => {
    const url = `${base}/${route}`
    setChanged(await (body === null ? http.delete<Sharing>(url) : http.post<Sharing>(url, body)))
  }
  return {
    ...query,
    data: changed ?? query.data,
    change,
    press: (done, route, body) =>
      void change(route, body).then(
        () => toast(done),
        (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
      ),
    refresh: async () => setChanged(await http.get<Sharing>(`${base}/share`)),
  }
}
