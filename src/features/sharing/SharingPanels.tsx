import { Award, FileText } from 'lucide-react'
import type { ReactElement } from 'react'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { lyricSheetPath } from '../../../cms/domain/giving/lyric-sheet.ts'
import { Button } from '../../ui/Button.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { SurpriseChoice } from '../orders/SurpriseChoice.tsx'
import { SampleConsent } from './SampleConsent.tsx'
import { SharedGift } from './SharedGift.tsx'
import { useSharing, type SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

interface Props {
  order: CustomerOrder
}

function GiftPanel(props: SharingProps): ReactElement {
  const { order, sharing, press } = props
  return (
    <div className="grid grid-cols-1 gap-3">
      {sharing.url && <SharedGift {...props} url={sharing.url} />}
      {!sharing.url && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="max-w-md text-muted">
            A private page with the song, your dedication, photos and a message in your own voice,
            and a card to print. It never shows your story or the price.
            {!order.song && ' Until the song is finished, it says that one is on its way.'}
          </p>
          <Button size="sm" onClick={() => press('Your link is ready', 'post share')}>
            {wordingFor(order).create}
          </Button>
        </div>
      )}
      {!order.theme.quiet && (
        <SurpriseChoice
          checked={sharing.surprise}
          onChange={({ target }) => press('Saved', 'post surprise', { surprise: target.checked })}
        />
      )}
    </div>
  )
}

/** Giving the song, and keeping it: the panels of an order that has been paid for. */
export function SharingPanels({ order }: Props): ReactElement {
  const { data: sharing, failed, reload, change, press, refresh } = useSharing(order.id)
  const props = sharing && { order, sharing, change, press, refresh }
  return (
    <>
      {order.status !== 'cancelled' && (
        <OrderPanel title={wordingFor(order).panel} part="gift">
          {props && <GiftPanel {...props} />}
          {!props && failed && <LoadFailed message="This could not be loaded." onRetry={reload} />}
          {!props && !failed && <Loading label="Loading the song’s page..." className="h-32" />}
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
