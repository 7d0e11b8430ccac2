import { type ReactElement, useEffect } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import type { AdditionOffers } from '../../../cms/domain/making/addition-request.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { OfferForm } from './OfferForm.tsx'
import { TipForm } from './TipForm.tsx'

interface Props {
  order: CustomerOrderDetails
  onChanged: () => void
}

/** What can be had for this order at this moment, and after delivery a tip. */
export function Additions({ order, onChanged }: Props): ReactElement {
  const { data, failed, reload } = useQuery<AdditionOffers>(`/api/orders/${order.id}/additions`)
  const onRefused = (): void => {
    reload()
    onChanged()
  }
  // Back from Stripe can restore this page as it was before the payment.
  useEffect(() => {
    addEventListener('pageshow', reload)
    return () => removeEventListener('pageshow', reload)
  }, [reload])

  return (
    <>
      <OrderPanel title="Add to this order" part="add">
        {!data && failed && (
          <LoadFailed message="Failed to load what can be added" onRetry={reload} />
        )}
        {!data && !failed && <Loading label="Loading what can be added..." className="h-32" />}
        {data && <OfferForm {...{ order, onRefused }} offered={data} />}
      </OrderPanel>
      {data?.tipTo && (
        <OrderPanel title="Thank your artist">
          <TipForm {...{ order, onRefused }} artist={data.tipTo} tax={data.tax} />
        </OrderPanel>
      )}
    </>
  )
}
