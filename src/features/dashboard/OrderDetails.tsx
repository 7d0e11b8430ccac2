import type { ReactElement } from 'react'
import { occasionLabel } from '../../../cms/domain/catalogue/occasions.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { mayCancelFreely } from '../../../cms/domain/making/offer.ts'
import { formatNeededBy } from '../../../cms/domain/orders/needed-by.ts'
import { canMove } from '../../../cms/domain/orders/order-moves.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Button } from '../../ui/Button.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { StatusBadge } from '../../ui/StatusBadge.tsx'
import { Player } from '../../ui/player/Player.tsx'
import { Thread } from '../../ui/thread/Thread.tsx'
import { Additions } from '../additions/Additions.tsx'
import { CustomerBrief } from '../brief/CustomerBrief.tsx'
import { CustomerLyrics } from '../lyrics/CustomerLyrics.tsx'
import { FamilyMemories } from '../memories/FamilyMemories.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { OrderPromises } from '../orders/OrderPromises.tsx'
import { StoryText } from '../orders/StoryText.tsx'
import { SharingPanels } from '../sharing/SharingPanels.tsx'
import { MoneyOwed } from './MoneyOwed.tsx'
import { NeededByPanel } from './NeededByPanel.tsx'
import { DownloadLink, OrderActions, type OrderTasks } from './OrderActions.tsx'
import { ParcelPanel } from './ParcelPanel.tsx'
import { PartsBar } from './PartsBar.tsx'
import { RevisionPanel } from './RevisionPanel.tsx'
import { UnpaidTerms } from './UnpaidTerms.tsx'
import { Versions } from './Versions.tsx'
import { standingOf, titleOf } from './order-text.ts'
import { OrderPayments } from './OrderPayments.tsx'

interface Props {
  order: CustomerOrderDetails
  tasks: OrderTasks
  part: string | null
  /** Reads the order again. */
  onChanged: () => void
}

/** One panel for each thing that there is to know about an order. */
export function OrderDetails({ order, tasks, part, onChanged }: Props): ReactElement {
  const { song, status, paidAt } = order
  const title = titleOf(order)
  // Once there is a song, its own lyrics are the ones that matter.
  const lyricsFirst = paidAt && !song ? order.lyricsFirst : null
  const replaced = mayCancelFreely(order, new Date())
  return (
    <div className="grid grid-cols-1 gap-6" data-tint={order.theme.tint}>
      <div className="playable grid items-center gap-5 sm:grid-cols-[13rem_minmax(0,1fr)] sm:gap-7">
        <Sleeve title={title} theme={order.theme} withRecord className="max-sm:w-48" />
        <div className="grid min-w-0 gap-2">
          <p>
            <StatusBadge status={status} />
          </p>
          <h3 className="title-sm min-w-0">
            <bdi>{title}</bdi>
          </h3>
          <p className="text-muted">{standingOf(order)}</p>
          {status === 'pending' && !order.confirmingPayment && <UnpaidTerms order={order} />}
          <MoneyOwed order={order} />
          {order.neededBy && status !== 'cancelled' && (!song || order.stillOwed.length > 0) && (
            <p className="text-muted">You need it by {formatNeededBy(order.neededBy)}.</p>
          )}
          {song && order.stillOwed.length > 0 && <p>Still to come: {order.stillOwed.join(', ')}</p>}
          {song && <Player title={title} track={song.track} />}
        </div>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden *:max-sm:grow">
        <OrderActions {...{ order, tasks }} />
        {song?.originalFormat && <DownloadLink orderId={order.id} original={song.originalFormat} />}
      </div>

      {paidAt && (
        <PartsBar
          first={part}
          labels={{
            messages: 'Messages',
            gift: status !== 'cancelled' && (order.theme.quiet ? 'Share' : 'Gift'),
            story: 'Story',
            add: status !== 'cancelled' && 'Add',
            payment: 'Payment',
          }}
        />
      )}
      {lyricsFirst && (
        <OrderPanel title="Your lyrics" part="lyrics">
          <CustomerLyrics key={order.id} standing={lyricsFirst} {...{ order, onChanged }} />
        </OrderPanel>
      )}
      {order.files.length > 1 && (
        <OrderPanel title="All your recordings">
          <Versions files={order.files} timeZone={order.timeZone} />
        </OrderPanel>
      )}
      {paidAt && (
        <OrderPanel title="Messages" part="messages">
          <Thread key={order.id} orderId={order.id} onRead={onChanged} />
        </OrderPanel>
      )}
      {song && (
        <OrderPanel title="Revisions">
          <RevisionPanel key={order.revisions.length} order={order} onRequested={onChanged} />
        </OrderPanel>
      )}
      {paidAt && <SharingPanels order={order} />}
      {song?.lyrics && (
        <OrderPanel title="Lyrics">
          <p dir="auto" className="font-display text-lg whitespace-pre-line">
            {song.lyrics}
          </p>
        </OrderPanel>
      )}
      <OrderPanel title="Your story" part="story">
        <CustomerBrief order={order} onCorrected={onChanged}>
          <StoryText {...order} />
          <p className="mt-3 text-sm text-muted">
            <bdi>{occasionLabel(order)}</bdi>
            {` · ${order.genreName} · ${order.artistName ?? 'Artist matched by us'}`}
          </p>
        </CustomerBrief>
      </OrderPanel>
      <FamilyMemories orderId={order.id} />
      {status !== 'cancelled' && (
        <OrderPanel title="What is included">
          <OrderPromises terms={order.terms} order={order} />
        </OrderPanel>
      )}
      {paidAt && status !== 'cancelled' && (!song || order.stillOwed.length > 0) && (
        <NeededByPanel {...{ order, onChanged }} />
      )}
      <ParcelPanel {...{ order, onChanged }} />
      {paidAt && status !== 'cancelled' && <Additions {...{ order, onChanged }} />}
      <div className="grid gap-x-10 gap-y-6 sm:grid-cols-2">
        <OrderPanel title={order.payments.length > 1 ? 'Payments' : 'Payment'} part="payment">
          <OrderPayments order={order} />
        </OrderPanel>
        <OrderPanel title="History">
          <ol className="timeline">
            {order.history.map(({ id, summary, createdAt }) => (
              <li key={id}>
                <p>{summary}</p>
                <time dateTime={createdAt} className="block text-sm text-muted">
                  {formatMoment(createdAt)}
                </time>
              </li>
            ))}
          </ol>
        </OrderPanel>
      </div>
      {paidAt && (replaced || canMove(status, 'cancel', 'customer')) && (
        <OrderPanel title="Changed your mind?">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-muted">
              {replaced && order.freeCancelUntil
                ? `The artist you chose was replaced, so you can cancel for a full refund until ${formatMoment(order.freeCancelUntil)}.`
                : 'Until an artist begins, you can cancel for a full refund.'}
            </p>
            <Button variant="secondary" size="sm" onClick={() => tasks.cancel(order)}>
              Cancel Order
            </Button>
          </div>
        </OrderPanel>
      )}
    </div>
  )
}
