import type { PayloadRequest } from 'payload'
import type { OrderProgress } from '../../../domain/desks/customer-order.ts'
import { dateWarning } from '../../../domain/making/date-warning.ts'
import { missablePoints } from '../../../domain/making/missed-points.ts'
import { revisionStanding } from '../../../domain/making/revisions.ts'
import { stillOwed } from '../../../domain/making/still-owed.ts'
import type { Order } from '../../../payload-types.ts'
import { readRounds } from '../../making/lyrics/round-store.ts'
import { readShipment } from '../../making/parcels/parcel-store.ts'
import { readRevisions } from '../../making/revisions/revision-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'

export async function describeProgress(req: PayloadRequest, order: Order): Promise<OrderProgress> {
  const [revisions, shipment] = await Promise.all([
    readRevisions(req, order.id),
    readShipment(req, order.id),
  ])
  const rounds = order.status === 'cancelled' ? [] : await readRounds(req, order)
  return {
    // Lyrics that the artist took back may have been another family's.
    lyricRounds: rounds.filter(({ outcome }) => outcome !== 'replaced'),
    revisions,
    revisionStanding: revisionStanding(order, revisions, new Date()),
    missable: missablePoints(order.wishes, revisions),
    shipment,
    earlierParcels: order.earlierParcels ?? [],
    dateWarning: dateWarning(order, shipment, await timeZoneOf(req, order)),
    stillOwed: stillOwed(order, { shipped: Boolean(shipment) }),
  }
}
