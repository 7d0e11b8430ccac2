import { useDocumentInfo } from '@payloadcms/ui'
import { useEffect } from 'react'
import type { OrderTicket } from '../../../domain/order-ticket.ts'
import type { Order } from '../../../payload-types.ts'

/**
 * The ticket's buttons change the order behind Payload's form, which would then answer the first
 * letter of a note with "Document modified". So the form is told of the change, unless the notes
 * themselves have changed: then the warning is due.
 */
export function useCurrentForm(ticket: OrderTicket | undefined): void {
  const { data, setData } = useDocumentInfo()
  useEffect(() => {
    if (!ticket || !data) return
    const overtaken = new AbortController()
    const url = `/api/orders/${ticket.id}?depth=0&select[notes]=true&select[updatedAt]=true`
    fetch(url, { signal: overtaken.signal })
      .then(async (response) => {
        const { notes, updatedAt } = (await response.json()) as Pick<Order, 'notes' | 'updatedAt'>
        if (updatedAt > data.updatedAt && (notes ?? '') === (data.notes ?? ''))
          setData({ ...data, updatedAt })
      })
      // Without an answer Payload's warning stays, which is the safe side.
      .catch(() => undefined)
    return () => overtaken.abort()
  }, [ticket, data, setData])
}
