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

interface Packed {
  lines: OrderLine[]
  terms: OrderTerms
  earlierParcels?: SentParcel[] | null
}

type Packing = Pick<SentParcel, 'keys' | 'hadCd'>

/** What goes into the order's present parcel: all that is posted, less what went in an earlier one. */
export function packingOf({ lines, terms, earlierParcels }: Packed): Packing {
  const sent = earlierParcels ?? []
  const prints = lines.filter(({ kind }) => kind === 'print').map(({ key }) => key)
  return {
    keys: prints.filter((key) => !sent.some(({ keys }) => keys.includes(key))),
    hadCd: terms.includesCd && !sent.some(({ hadCd }) => hadCd),
  }
}

export function contentsOf({ keys, hadCd }: Packing, { lines }: Packed): string[] {
  const prints = lines.filter(({ kind, key }) => kind === 'print' && keys.includes(key))
  return [...(hadCd ? ['CD'] : []), ...prints.map(({ name }) => name)]
}

export function parcelContents(order: Packed): string[] {
  return contentsOf(packingOf(order), order)
}
