import { type ReactElement, useState } from 'react'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { contentsOf, parcelContents } from '../../../cms/domain/making/parcel.ts'
import { addressLines } from '../../../cms/domain/orders/shipping-address.ts'
import { Button } from '../../ui/Button.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { AddressForm } from './AddressForm.tsx'
import { ShipmentLine } from './ShipmentLine.tsx'

interface Props {
  order: CustomerOrderDetails
  onChanged: () => void
}

/** Where the parcel goes, which can be corrected until it ships. */
export function ParcelPanel({ order, onChanged }: Props): ReactElement | null {
  const [isEditing, setEditing] = useState(false)
  const { shippingAddress: address, shipment, earlierParcels, timeZone } = order
  if (!address || !order.terms.needsShipping) return null
  const mayChange = !shipment && order.status !== 'cancelled'
  return (
    <OrderPanel title="Parcel to" part="parcel">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <p className="min-w-0 wrap-anywhere whitespace-pre-line">
          {addressLines(address).join('\n')}
        </p>
        {mayChange && (
          <Button
            variant="secondary"
            size="sm"
            aria-expanded={isEditing}
            onClick={() => setEditing(!isEditing)}
          >
            {isEditing ? 'Keep This Address' : 'Change Address'}
          </Button>
        )}
      </div>
      {mayChange && isEditing && (
        <div className="mt-4">
          <AddressForm
            orderId={order.id}
            {...{ address, onChanged }}
            onDone={() => setEditing(false)}
          />
        </div>
      )}
      {earlierParcels.length > 0 && (
        <p className="mt-3 text-sm text-muted">
          In this parcel: {parcelContents(order).join(', ')}
        </p>
      )}
      {shipment && <ShipmentLine {...{ shipment, timeZone }} />}
      {earlierParcels.map((sent) => (
        <div key={sent.shippedAt} className="mt-4">
          <p className="text-sm text-muted">Sent earlier: {contentsOf(sent, order).join(', ')}</p>
          <ShipmentLine shipment={sent} timeZone={timeZone} />
        </div>
      ))}
    </OrderPanel>
  )
}
