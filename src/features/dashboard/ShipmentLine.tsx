import type { ReactElement } from 'react'
import { trackingUrl, type Shipment } from '../../../cms/domain/making/parcel.ts'
import { formatDate } from '../orders/dates.ts'

export function ShipmentLine({ shipment }: { shipment: Shipment }): ReactElement {
  const { carrier, trackingNumber, shippedAt } = shipment
  const url = trackingUrl(shipment)
  return (
    <p className="notice notice-success mt-3 wrap-anywhere">
      {`Shipped with ${carrier} on ${formatDate(shippedAt)}.`}
      {trackingNumber && ' Tracking number: '}
      {url ? (
        <a href={url} target="_blank" rel="noreferrer" className="link">
          {trackingNumber}
        </a>
      ) : (
        trackingNumber
      )}
    </p>
  )
}
