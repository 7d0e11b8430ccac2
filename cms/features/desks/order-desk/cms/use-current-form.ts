import { useDocumentInfo } from '@payloadcms/ui'
import { useEffect } from 'react'
import type { OrderTicket } from '../../../../domain/desks/order-ticket.ts'

/**
 * The ticket's buttons change the order behind Payload's form, which would then answer the first
 * letter of a note with "Document modified". So the form is told of the change, unless the notes
 * themselves have changed: then the warning is due.
 */
export function useCurrentForm(ticket: OrderTicket | undefined): void {
  const { data, setData } = useDocumentInfo()
  useEffect(() => {
    if (!ticket || !data) return
    const { notes, updatedAt } = ticket.saved
    if (updatedAt > data.updatedAt && notes === (data.notes ?? '')) setData({ ...data, updatedAt })
  }, [ticket, data, setData])
}
