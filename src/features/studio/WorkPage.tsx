import { ArrowLeft } from 'lucide-react'
import type { ReactElement } from 'react'
import { HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import { Thread } from '../../ui/thread/Thread.tsx'
import { AnswerOffer, GiveUp } from './AnswerOffer.tsx'
import { Awaited } from './Awaited.tsx'
import { Part } from './Part.tsx'
import { Takes } from './Takes.tsx'
import { UploadForm } from './UploadForm.tsx'
import { WorkBrief, WorkHeader } from './WorkBrief.tsx'

function Work({ order, reload }: { order: StudioOrderDetails; reload: () => void }): ReactElement {
  const isOffer = order.stage === 'offer'
  const extras = useQuery<BriefExtras>(`/api/orders/${order.id}/brief`)
  // An upload is refused if the brief was corrected meanwhile, so that is read again too.
  const onUploaded = (): void => {
    reload()
    extras.reload()
  }
  return (
    <div className="grid grid-cols-1 gap-8" data-occasion={order.occasion}>
      <WorkHeader order={order} />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-2 lg:gap-12">
        <div className="grid grid-cols-1 gap-8">
          <WorkBrief {...{ order, extras }} />
          {!isOffer && (
            <Part title="Messages">
              <Thread key={order.id} orderId={order.id} onRead={reload} />
            </Part>
          )}
        </div>
        <div className="grid grid-cols-1 gap-8">
          {isOffer && <AnswerOffer order={order} onAccepted={reload} />}
          {order.files.length > 0 && <Takes files={order.files} />}
          {order.upload.kinds.length > 0 && (
            <UploadForm {...{ order, onUploaded }} wishes={extras.data?.wishes} />
          )}
          {order.canHandBack && (
            <Part title="Cannot finish it?">
              <GiveUp order={order} />
            </Part>
          )}
        </div>
      </div>
    </div>
  )
}

export function WorkPage({ orderId }: { orderId: string }): ReactElement {
  const query = useQuery<StudioOrderDetails>(`/api/studio/orders/${encodeURIComponent(orderId)}`)
  const gone = query.error instanceof HttpError && query.error.status === 404
  return (
    <>
      <a href="/studio" className="link mb-4 inline-flex min-h-11 items-center gap-2">
        <ArrowLeft size={16} /> All orders
      </a>
      {gone && (
        <div className="tinted rounded-2xl px-6 py-12 text-center">
          <h1 className="title-md">This order is not with you</h1>
          <p className="mt-2 text-muted">It may have been cancelled, or gone to another artist.</p>
        </div>
      )}
      {!gone &&
        (query.data ? (
          <Work order={query.data} reload={query.reload} />
        ) : (
          <Awaited query={query} />
        ))}
    </>
  )
}
