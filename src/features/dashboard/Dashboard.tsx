import { Plus } from 'lucide-react'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { useRefresh } from '../../../cms/browser/use-refresh.ts'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import type { CustomerOrder, CustomerOrderPage } from '../../../cms/domain/desks/customer-order.ts'
import type { OrderPart } from '../../../cms/domain/orders/order-parts.ts'
import { openDraft } from '../../client/draft-store.ts'
import type { SessionUser } from '../../client/session.ts'
import { storedDraft } from '../../client/stored-draft.ts'
import { NEW_SONG_PATH } from '../../client/unfinished-songs.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { Pager } from '../../ui/Pager.tsx'
import { AccountLine } from './AccountLine.tsx'
import { CancelDialog } from './CancelDialog.tsx'
import { Counts } from './Counts.tsx'
import { DetailsDialog } from './DetailsDialog.tsx'
import { LinkedReview } from './LinkedReview.tsx'
import { NoOrders } from './NoOrders.tsx'
import type { OrderTasks } from './OrderActions.tsx'
import { OrderCard } from './OrderCard.tsx'
import { ReviewDialog } from './ReviewDialog.tsx'
import { UnfinishedSongs } from './UnfinishedSongs.tsx'
import { useQueryValue } from './use-query-value.ts'
import { WayToWork } from './WayToWork.tsx'

function Orders({ user }: { user: SessionUser }): ReactElement {
  const [page, setPage] = useQueryValue('page')
  const [openId, setOpenId] = useQueryValue('order')
  const [part, setPart] = useQueryValue('part')
  const [linkedReview, setLinkedReview] = useQueryValue('review')
  // The lists wait for the draft in this browser, since they must show an edit that has not left it yet.
  const [isSynced, setSynced] = useState(() => !storedDraft(user.id))
  useEffect(() => void openDraft().then(() => setSynced(true)), [])
  const list = useQuery<CustomerOrderPage>(
    isSynced ? `/api/my-orders?page=${/^[1-9]\d{0,5}$/.test(page ?? '') ? page : 1}` : null,
  )
  const reviews = useQuery<{ reviewedOrders: string[] }>('/api/reviews/mine')
  const [cancelling, setCancelling] = useState<CustomerOrder | null>(null)
  const [reviewing, setReviewing] = useState<CustomerOrder | null>(null)
  const orders = useRef<HTMLElement>(null)
  const { data, reload } = list

  // People leave this tab open while they wait for their song.
  const isConfirming = data?.orders.some(({ confirmingPayment }) => confirmingPayment)
  useRefresh(reload, isConfirming ? 5000 : undefined)

  function showDetails(id: string | null, at?: OrderPart): void {
    setOpenId(id)
    setPart(at ?? null)
  }

  const tasks: OrderTasks = {
    isReviewed: ({ id }) => reviews.data?.reviewedOrders.includes(id) ?? false,
    review: setReviewing,
    cancel: setCancelling,
    refresh: reload,
  }

  return (
    <div className="grid gap-8 sm:gap-10">
      <header className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
        <div className="min-w-0">
          <p className="eyebrow mb-2">Dashboard</p>
          <h1 className="title-lg">Your songs</h1>
          <AccountLine user={user} />
        </div>
        <a href={NEW_SONG_PATH} className="btn btn-primary max-sm:w-full">
          <Plus /> Create New Song
        </a>
      </header>
      <WayToWork role={user.role} />
      <Counts counts={data?.counts} />

      {list.failed && <LoadFailed message="Failed to load orders" onRetry={reload} />}
      {!data && !list.failed && <Loading label="Loading your orders..." className="h-72" />}
      {data?.orders.length === 0 && <NoOrders />}
      {data && data.orders.length > 0 && (
        <section ref={orders} tabIndex={-1} aria-label="Orders" className="min-w-0">
          <div className="grid gap-5">
            {data.orders.map((order) => (
              <OrderCard
                key={order.id}
                {...{ order, tasks }}
                onOpen={(at) => showDetails(order.id, at)}
              />
            ))}
          </div>
          <Pager
            page={data.page}
            totalPages={data.totalPages}
            onChange={(next) => {
              setPage(String(next))
              scrollTo({ top: 0 })
              orders.current?.focus({ preventScroll: true })
            }}
          />
        </section>
      )}

      {data && <UnfinishedSongs />}

      {openId && (
        <DetailsDialog orderId={openId} {...{ part, tasks }} onClose={() => showDetails(null)} />
      )}
      {cancelling && (
        <CancelDialog
          order={cancelling}
          onClose={() => setCancelling(null)}
          onResponse={() => {
            setCancelling(null)
            showDetails(null)
            reload()
          }}
        />
      )}
      {linkedReview && reviews.data && (
        <LinkedReview
          id={linkedReview}
          isReviewed={reviews.data.reviewedOrders.includes(linkedReview)}
          fullName={ownName(user) ?? ''}
          onClose={() => {
            setLinkedReview(null)
            reviews.reload()
          }}
        />
      )}
      {reviewing && (
        <ReviewDialog
          order={reviewing}
          fullName={ownName(user) ?? ''}
          onClose={() => {
            setReviewing(null)
            reviews.reload()
          }}
        />
      )}
    </div>
  )
}

export function Dashboard(): ReactElement {
  return <RequireLogin>{(user) => <Orders user={user} />}</RequireLogin>
}
