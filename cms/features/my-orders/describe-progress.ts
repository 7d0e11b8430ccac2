import type { PayloadRequest } from 'payload'
import type { OrderProgress } from '../../domain/customer-order.ts'
import { missablePoints } from '../../domain/missed-points.ts'
import { revisionStanding } from '../../domain/revisions.ts'
import { stillOwed } from '../../domain/still-owed.ts'
import type { Order } from '../../payload-types.ts'
import { readShipment } from '../parcels/parcel-store.ts'
import { readRevisions } from '../revisions/revision-store.ts'

export async function describeProgress(req: PayloadRequest, order: Order): Promise<OrderProgress> {
  const [revisions, shipment] = await Promise.all([
    readRevisions(req, order.id),
    readShipment(req, order.id),
  ])
  return {
    revisions,
    revisionStanding: revisionStanding(order, revisions, new Date()),
    missable: missablePoints(order.wishes, revisions),
    shipment,
    stillOwed: stillOwed(order, { shipped: Boolean(shipment) }),
  }
}
