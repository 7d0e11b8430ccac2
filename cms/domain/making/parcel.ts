import * as z from 'zod/mini'
import type { OrderLine, OrderTerms } from '../catalogue/quote.ts'
import { labelledText } from '../values/text.ts'

/** The body of `POST /api/orders/:id/ship`. */
export const shipmentSchema = z.object({
  carrier: labelledText('Carrier', 50, 'Carrier is required'),
  trackingNumber: z.nullish(labelledText('Tracking number', 100)),
})

export interface Shipment {
  carrier: string
  trackingNumber: string | null
  shippedAt: string
}

/** A parcel that has gone, with the keys of the order's lines that were in it. */
export interface SentParcel extends Shipment {
  keys: string[]
  hadCd: boolean
}

/** By the first word of the carrier's name. */
const TRACKING_PAGES: Record<string, string> = {
  usps: 'https://tools.usps.com/go/TrackConfirmAction?tLabels=',
  ups: 'https://www.ups.com/track?tracknum=',
  fedex: 'https://www.fedex.com/fedextrack/?trknbr=',
  dhl: 'https://www.dhl.com/global-en/home/tracking.html?tracking-id=',
}

export function trackingUrl({ carrier, trackingNumber }: Shipment): string | undefined {
  const [word] = carrier.toLowerCase().split(/\s/)
  const page = Object.entries(TRACKING_PAGES).find(([name]) => name === word)?.[1]
  return page && trackingNumber
    ? page + encodeURIComponent(trackingNumber.replace(/\s/g, ''))
    : undefined
}

export function parcelContents(order: { lines: OrderLine[]; terms: OrderTerms }): string[] {
  const prints = order.lines.filter(({ kind }) => kind === 'print').map(({ name }) => name)
  return order.terms.includesCd ? ['CD', ...prints] : prints
}
