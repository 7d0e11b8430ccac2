import { ArrowLeft } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import { Thread } from '../../ui/thread/Thread.tsx'
import { AnswerOffer, GiveUp } from './AnswerOffer.tsx'
import { Awaited } from './Awaited.tsx'
import { Part } from './Part.tsx'
import { Takes } from './Takes.tsx'
import { lyricsName, takeName, UnsentWords } from './UnsentWords.tsx'
import { type Problem, UploadForm } from './UploadForm.tsx'
import { WorkBrief, WorkHeader } from './WorkBrief.tsx'
import { WorkLyrics } from './WorkLyrics.tsx'

function takeFocus(notice: HTMLElement | null): void {
  notice?.focus()
}

interface Props {
  order: StudioOrderDetails
  reload: () => void
  onUploadTried: (refusal: Problem | null) => void
}

function Work({ order, reload, onUploadTried }: Props): ReactElement {
  const isOffer = order.stage === 'offer'
  const extras = useQuery<BriefExtras>(`/api/orders/${order.id}/brief`)
  // An upload is refused if the brief was corrected meanwhile, so that is read again too.
  const reloadAll = (): void => {
    reload()
    extras.reload()
  }
  const onTried = (refusal: Problem | null): void => {
    onUploadTried(refusal)
    reloadAll()
  }
  const isFirstSong =
    !isOffer && !order.files.some(({ kind, state }) => kind === 'song' && state === 'delivered')
  return (
    <div className="grid grid-cols-1 gap-8" data-tint={order.theme.tint}>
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
          {isFirstSong && order.lyricsFirst && (
            <WorkLyrics
              order={order}
              standing={order.lyricsFirst}
              extras={extras.data}
              reload={reloadAll}
            />
          )}
          {order.files.length > 0 && <Takes files={order.files} />}
          {order.upload.kinds.length > 0 && (
            <UploadForm {...{ order, onTried }} wishes={extras.data?.wishes} />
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
  const [refusal, setRefusal] = useState<Problem | null>(null)
  const kinds: string[] | undefined = gone ? [] : query.data?.upload.kinds
  // A refusal stands by its field, but the order may have moved on and taken that field away.
  const refusedKind = refusal?.field === 'instrumental' ? 'instrumental' : 'song'
  const isFieldGone = refusal && kinds && !kinds.includes(refusedKind)
  return (
    <>
      <a href="/studio" className="link mb-4 inline-flex min-h-11 items-center gap-2">
        <ArrowLeft size={16} /> All orders
      </a>
      <div className="mb-8 grid grid-cols-1 gap-6 empty:hidden">
        {isFieldGone && (
          <p ref={takeFocus} tabIndex={-1} role="alert" className="notice notice-danger">
            {`Your file was not uploaded. ${gone ? '' : refusal.message}`}
          </p>
        )}
        {kinds && !kinds.includes('song') && (gone || !query.data?.stage.startsWith('lyrics')) && (
          <UnsentWords keptAs={takeName(orderId)} what="a song" />
        )}
        {(gone || query.data?.canSendLyrics === false) && (
          <UnsentWords keptAs={lyricsName(orderId)} what="lyrics" />
        )}
      </div>
      {gone && (
        <div className="tinted rounded-2xl px-6 py-12 text-center">
          <h1 className="title-md">This order is not with you</h1>
          <p className="mt-2 text-muted">It may have been cancelled, or gone to another artist.</p>
        </div>
      )}
      {!gone &&
        (query.data ? (
          <Work order={query.data} reload={query.reload} onUploadTried={setRefusal} />
        ) : (
          <Awaited query={query} />
        ))}
    </>
  )
}
