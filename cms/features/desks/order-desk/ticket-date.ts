import type { PayloadRequest } from 'payload'
import { whyLater } from '../../../domain/orders/no-hurry.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { promisedDate } from '../../../domain/orders/promised-date.ts'
import type { Order } from '../../../payload-types.ts'
import { PLACE_GONE } from '../../making/dates/take-place.ts'
import { readMark } from '../../orders/record/order-marks.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import type { TicketPart } from './ticket-part.ts'

const REASONS = {
  'no-hurry': 'The customer chose “no hurry”',
  booked: 'The artists were booked up when it was ordered',
}

const PLACE_WAS_GONE =
  'This order was paid after its place had gone. Check that it can still be made in time.'

/** Why the order's date is not the usual one, and what became of the place that it held. */
export async function datePart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const why = whyLater(order, await timeZoneOf(req, order))
  const isHeld = Date.parse(order.heldUntil ?? '') > Date.now()
  const holder = isHeld && order.heldArtist ? await artistName(req, order.heldArtist) : null
  const rows = [
    ...(why
      ? [{ label: 'Later than usual', time: promisedDate(order).toJSON(), text: REASONS[why] }]
      : []),
    ...(isHeld ? [{ label: 'Place held until', time: order.heldUntil, text: holder }] : []),
  ]
  const isToMake = OPEN_STATUSES.includes(order.status) && !order.deliveredAt
  return {
    sections: rows.length > 0 ? [{ title: 'Date', wide: true, rows }] : [],
    warnings: isToMake && (await readMark(req, order.id, PLACE_GONE)) ? [PLACE_WAS_GONE] : [],
  }
}
