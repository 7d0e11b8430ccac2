import type { ReactElement } from 'react'
import { type Shipment, trackingUrl } from '../../../cms/domain/making/parcel.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'

export function ShipmentLine({
  shipment,
  timeZone,
}: {
  shipment: Shipment
  timeZone: string
}): ReactElement {
  const { carrier, trackingNumber, shippedAt } = shipment
  const url = trackingUrl(shipment)
  return (
    <p className="notice notice-success mt-3 wrap-anywhere">
      {`Shipped with ${carrier} on ${formatDate(shippedAt, timeZone)}.`}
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
