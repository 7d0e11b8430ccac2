import { type ReactElement, type ReactNode, useState } from 'react'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Button } from '../../ui/Button.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { CorrectionForm, correctionName } from './CorrectionForm.tsx'
import { LateCorrection } from './LateCorrection.tsx'
import { WishList } from './WishList.tsx'

interface Props {
  order: CustomerOrder
  onCorrected: () => void
  /** The story, which gives way to the form. */
  children: ReactNode
}

function deadlineOf({ window }: BriefExtras, { status }: CustomerOrder): string {
  const certain = window.certainUntil && formatMoment(window.certainUntil)
  if (status !== 'paid') return `You can correct this until ${certain}.`
  return `You can correct this until an artist accepts${certain ? `, and in any case until ${certain}` : ''}.`
}

/** The brief as its customer reads and corrects it. */
export function CustomerBrief({ order, onCorrected, children }: Props): ReactElement {
  const { data: extras, failed, reload } = useQuery<BriefExtras>(`/api/orders/${order.id}/brief`)
  const [correcting, setCorrecting] = useState(() =>
    Boolean(unsavedWords(correctionName(order)).read()),
  )

  if (correcting && extras?.window.open) {
    return (
      <CorrectionForm
        order={order}
        wishes={extras.wishes}
        moods={extras.moods}
        reload={() => {
          reload()
          onCorrected()
        }}
        onClose={() => setCorrecting(false)}
      />
    )
  }
  return (
    <>
      {children}
      {failed && (
        <LoadFailed
          message="The rest of your brief could not be loaded."
          onRetry={reload}
          className="mt-4"
        />
      )}
      {extras && <WishList {...extras} />}
      {extras && correcting && (
        <LateCorrection order={order} onDiscarded={() => setCorrecting(false)} />
      )}
      {extras?.window.open && (
        <div className="mt-4 flex flex-wrap items-center justify-between gap-3">
          <p className="min-w-48 flex-1 text-sm text-muted">{deadlineOf(extras, order)}</p>
          <Button variant="secondary" size="sm" onClick={() => setCorrecting(true)}>
            Correct the Brief
          </Button>
        </div>
      )}
    </>
  )
}
