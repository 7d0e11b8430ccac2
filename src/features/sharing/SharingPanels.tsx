import { Award, FileText } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { lyricSheetPath } from '../../../cms/domain/giving/lyric-sheet.ts'
import { Button } from '../../ui/Button.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { SurpriseChoice } from '../orders/SurpriseChoice.tsx'
import { GiftLink } from './GiftLink.tsx'
import { GiftMail } from './GiftMail.tsx'
import { GiftPhoto } from './GiftPhoto.tsx'
import { GiftWords } from './GiftWords.tsx'
import { SampleConsent } from './SampleConsent.tsx'
import { useSharing, type SharingProps } from './use-sharing.ts'

interface Props {
  order: CustomerOrder
}

function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className="rounded-card border bg-card px-4">
      <summary className="py-3 font-semibold">{title}</summary>
      <div className="grid grid-cols-1 gap-5 pt-1 pb-4">{children}</div>
    </details>
  )
}

function GiftPanel({ order, ...props }: SharingProps & Props): ReactElement {
  const { sharing, press } = props
  return (
    <div className="grid grid-cols-1 gap-3">
      {sharing.url && <GiftLink {...props} url={sharing.url} orderId={order.id} />}
      {!sharing.url && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="max-w-md text-muted">
            A private page with the song and your dedication, and a card to print. It never shows
            your story or the price.
            {!order.song && ' Until the song is finished, it says that one is on its way.'}
          </p>
          <Button size="sm" onClick={() => press('Your link is ready', 'share')}>
            Create Gift Link
          </Button>
        </div>
      )}
      {sharing.url && (
        <>
          <Fold title="Dedication, photo and reveal">
            <GiftPhoto {...props} orderId={order.id} />
            <GiftWords {...props} />
          </Fold>
          <Fold title="Have us mail the link">
            <GiftMail {...props} />
          </Fold>
        </>
      )}
      {order.occasion !== 'memorial' && (
        <SurpriseChoice
          checked={sharing.surprise}
          onChange={({ target }) => press('Saved', 'surprise', { surprise: target.checked })}
        />
      )}
    </div>
  )
}

/** Giving the song, and keeping it: the panels of an order that has been paid for. */
export function SharingPanels({ order }: Props): ReactElement {
  const { data: sharing, failed, reload, change, press, refresh } = useSharing(order.id)
  const props = sharing && { sharing, change, press, refresh }
  return (
    <>
      {order.status !== 'cancelled' && (
        <OrderPanel
          title={order.occasion === 'memorial' ? 'Share the song' : 'Give the song'}
          part="gift"
        >
          {props && <GiftPanel order={order} {...props} />}
          {!props && failed && <LoadFailed message="This could not be loaded." onRetry={reload} />}
          {!props && !failed && <Loading label="Loading your gift page..." className="h-32" />}
        </OrderPanel>
      )}
      {order.song && (
        <OrderPanel title="Keepsakes">
          <div className="flex flex-wrap gap-2">
            <a href={`/certificate?order=${order.id}`} className="btn btn-secondary btn-sm">
              <Award /> Certificate
            </a>
            {order.song.lyrics && (
              <a href={lyricSheetPath(order.id)} className="btn btn-secondary btn-sm">
                <FileText /> Lyric Sheet
              </a>
            )}
          </div>
        </OrderPanel>
      )}
      {props && (order.song ?? props.sharing.sampleConsent) && (
        <OrderPanel title="Our sample library">
          <SampleConsent {...props} />
        </OrderPanel>
      )}
    </>
  )
}
