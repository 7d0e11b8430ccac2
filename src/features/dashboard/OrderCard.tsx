import { MessageCircle } from 'lucide-react'
import type { ReactElement } from 'react'
import { occasionLabel } from '../../../cms/domain/catalogue/occasions.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { amountDue } from '../../../cms/domain/orders/amount-due.ts'
import type { OrderPart } from '../../../cms/domain/orders/order-parts.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Button } from '../../ui/Button.tsx'
import { Player } from '../../ui/player/Player.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { StatusBadge } from '../../ui/StatusBadge.tsx'
import { MoneyOwed } from './MoneyOwed.tsx'
import { standingOf, titleOf } from './order-text.ts'
import { OrderActions, type OrderTasks } from './OrderActions.tsx'
import { UnpaidTerms } from './UnpaidTerms.tsx'

interface Props {
  order: CustomerOrder
  tasks: OrderTasks
  onOpen: (part?: OrderPart) => void
}

export function OrderCard({ order, tasks, onOpen }: Props): ReactElement {
  const { song, status } = order
  const title = titleOf(order)
  return (
    <article
      aria-label={title}
      data-tint={status === 'cancelled' ? undefined : order.theme.tint}
      className="card playable grid overflow-hidden p-0 sm:grid-cols-[15rem_minmax(0,1fr)] lg:grid-cols-[19rem_minmax(0,1fr)]"
    >
      <div className="tinted grid place-items-center p-6 lg:p-8">
        {/* The record comes out of its sleeve once there is a song on it. */}
        <Sleeve
          title={title}
          theme={order.theme}
          withRecord={Boolean(song)}
          className={`${song ? 'w-56 sm:w-full' : 'w-32 sm:w-[72%]'} ${status === 'cancelled' ? 'opacity-60 grayscale' : ''}`}
        />
      </div>
      <div className="flex min-w-0 flex-col gap-3 p-5 sm:p-6">
        <div className="flex items-center justify-between gap-3">
          <StatusBadge status={status} />
          <p className="text-right text-sm text-muted">
            {`${formatDate(order.createdAt, order.timeZone)} · ${formatMoney(order.paidAt ? order.amountPaid : amountDue(order), order.currency)}`}
          </p>
        </div>
        <div>
          <h2 className="title-md line-clamp-3 pb-0.5">
            <bdi>{title}</bdi>
          </h2>
          <p className="mt-1 text-sm text-muted">
            {!title.includes(order.recipientName) && (
              <>
                <bdi>{order.recipientName}</bdi>
                {' · '}
              </>
            )}
            <bdi>{occasionLabel(order)}</bdi>
            {` · ${order.genreName}`}
            {order.artistName && ` · ${order.artistName}`}
          </p>
        </div>
        {(!song || status === 'in_progress') && <p>{standingOf(order)}</p>}
        {status === 'pending' && !order.confirmingPayment && <UnpaidTerms order={order} />}
        <MoneyOwed order={order} />
        {song && <Player title={title} track={song.track} />}
        {order.unreadMessages > 0 && (
          <button
            type="button"
            className="link flex min-h-11 items-center gap-2 self-start font-semibold"
            onClick={() => onOpen('messages')}
          >
            <MessageCircle size={18} />
            {`${order.unreadMessages} new ${order.unreadMessages === 1 ? 'message' : 'messages'}`}
          </button>
        )}
        <div className="mt-auto flex flex-wrap gap-2 pt-1 *:max-sm:grow">
          {order.lyricsFirst?.state === 'with_customer' && (
            <Button size="sm" onClick={() => onOpen('lyrics')}>
              Read the Lyrics
            </Button>
          )}
          <OrderActions {...{ order, tasks }} />
          {order.paidAt && status !== 'cancelled' && (
            <Button variant="secondary" size="sm" onClick={() => onOpen('gift')}>
              {order.theme.quiet ? 'Share the Song' : 'Give the Song'}
            </Button>
          )}
          {order.paidAt && status !== 'cancelled' && (
            <Button variant="ghost" size="sm" onClick={() => onOpen('add')}>
              Add to This Order
            </Button>
          )}
          <Button
            variant={song || status === 'pending' ? 'ghost' : 'secondary'}
            size="sm"
            onClick={() => onOpen()}
          >
            View Details
          </Button>
        </div>
      </div>
    </article>
  )
}
