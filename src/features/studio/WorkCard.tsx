import { ChevronRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { occasionLabel } from '../../../cms/domain/catalogue/occasions.ts'
import {
  STAGE_LABELS,
  type StudioOrder,
  type StudioStage,
} from '../../../cms/domain/desks/studio.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { formatNeededBy } from '../../../cms/domain/orders/needed-by.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Badge, type BadgeTone } from '../../ui/Badge.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'

const TONES: Record<StudioStage, BadgeTone> = {
  offer: 'accent',
  lyrics: 'warning',
  lyrics_sent: 'outline',
  lyrics_changes: 'warning',
  writing: 'neutral',
  revising: 'warning',
  sent_back: 'warning',
  waiting: 'outline',
  instrumental: 'warning',
  delivered: 'success',
}

export function WorkBadges({ order }: { order: StudioOrder }): ReactElement {
  const { stage, rush, dueAt, unread } = order
  const owed = stage !== 'delivered' && stage !== 'waiting' && stage !== 'lyrics_sent'
  return (
    <p className="flex flex-wrap gap-1.5">
      <Badge tone={TONES[stage]}>{STAGE_LABELS[stage]}</Badge>
      {rush && stage !== 'delivered' && <Badge tone="outline">Rush</Badge>}
      {stage === 'offer' && order.lyricsFirst && <Badge tone="outline">Lyrics first</Badge>}
      {owed && dueAt && Date.parse(dueAt) < Date.now() && <Badge tone="danger">Late</Badge>}
      {unread > 0 && <Badge tone="accent">{`${unread} unread`}</Badge>}
    </p>
  )
}

/** The deadline moves while the customer has the lyrics, so it would be wrong a minute later. */
export const CLOCK_STOPPED = 'Your clock is stopped'

export function WorkCard({ order }: { order: StudioOrder }): ReactElement {
  const { stage, dueAt, answerBy, neededBy } = order
  const title = workingTitle(order)
  const delivered = stage === 'delivered'
  return (
    <li data-tint={order.theme.tint}>
      <a
        href={`/studio?order=${order.id}`}
        className="card flex items-center gap-4 p-4 transition-colors hover:border-edge sm:gap-5"
      >
        <Sleeve title={title} theme={order.theme} className="w-20 shrink-0 self-start sm:w-28" />
        <div className="grid min-w-0 grow grid-cols-1 gap-1">
          <WorkBadges order={order} />
          <h3 className="title-sm line-clamp-2">
            <bdi>{title}</bdi>
          </h3>
          <p className="text-sm text-muted">
            <bdi>{occasionLabel(order)}</bdi>
            {` · ${order.genreName} · ${order.feeNote ? 'Taken over, with no fee' : `Fee ${formatMoney(order.fee, order.currency)}`}`}
          </p>
          {!delivered && (
            <div className="text-sm">
              {answerBy && (
                <p className="font-semibold text-accent">Answer by {formatMoment(answerBy)}</p>
              )}
              {dueAt && (
                <p>{stage === 'lyrics_sent' ? CLOCK_STOPPED : `Due ${formatMoment(dueAt)}`}</p>
              )}
              {neededBy && <p className="text-muted">Needed by {formatNeededBy(neededBy)}</p>}
            </div>
          )}
        </div>
        <ChevronRight className="shrink-0 text-muted max-sm:hidden" />
      </a>
    </li>
  )
}
