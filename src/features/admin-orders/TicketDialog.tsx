import { type ReactElement, useEffect } from 'react'
import { useTicket } from '../../../cms/browser/use-ticket.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { StatusBadge } from '../../ui/StatusBadge.tsx'
import { PreviewLink } from './PreviewLink.tsx'
import { SongUpload } from './SongUpload.tsx'
import { TicketActions } from './TicketActions.tsx'
import { TicketSection } from './TicketSection.tsx'

interface Props {
  id: string
  mayPreview: boolean
  onChange: () => void
  onClose: () => void
}

export function TicketDialog({ id, mayPreview, onChange, onClose }: Props): ReactElement {
  const { data: ticket, failed, reload, showEarlier } = useTicket(id)
  useEffect(() => {
    if (!ticket?.settling) return
    const timer = setTimeout(reload, 1500)
    return () => clearTimeout(timer)
  }, [ticket, reload])

  function changed(): void {
    reload()
    onChange()
  }

  return (
    <Dialog
      open
      wide
      onClose={onClose}
      title={ticket ? `Order ${ticket.number}` : 'Order'}
      description={
        ticket && (
          <>
            {ticket.title} <StatusBadge status={ticket.status} />
          </>
        )
      }
    >
      <div className="grid grid-cols-1 gap-6">
        {failed && <LoadFailed message="Failed to load the order." onRetry={reload} />}
        {!ticket && !failed && <Loading label="Loading the order..." className="h-72" />}
        {ticket && (
          <>
            {ticket.warnings.map((warning) => (
              <p key={warning} role="alert" className="notice notice-warning">
                {warning}
              </p>
            ))}
            <TicketActions actions={ticket.actions} onDone={changed}>
              {mayPreview && ticket.hasSong && <PreviewLink orderId={id} />}
              <a className="btn btn-ghost btn-sm" href={`/cms/collections/orders/${ticket.id}`}>
                Notes in the CMS
              </a>
            </TicketActions>
            {ticket.upload && (
              <SongUpload
                orderId={ticket.id}
                upload={ticket.upload}
                folded={ticket.upload.replaces || ticket.actions.some(({ primary }) => primary)}
                onDone={changed}
              />
            )}
            {[...ticket.sections, ticket.history].map((section) => (
              <TicketSection
                key={section.title}
                {...section}
                onEarlier={() => showEarlier(section)}
              />
            ))}
          </>
        )}
      </div>
    </Dialog>
  )
}
