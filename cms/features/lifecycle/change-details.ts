import type { PayloadRequest } from 'payload'
import { dateWarning } from '../../domain/making/date-warning.ts'
import type { DetailsRequest, DetailsResponse } from '../../domain/orders/order-details.ts'
import { Refusal } from '../../http/refusal.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { deskActorFor, requireCustomer } from '../orders/record/order-access.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { changeAddress } from './change-address.ts'
import { changeNeededBy } from './change-needed-by.ts'

const CLOSED: Record<string, string | undefined> = {
  pending:
    'This order is not paid yet. Change its date in the order builder, and give the address when you pay.',
  cancelled: 'This order is cancelled, so its details can no longer be changed.',
}

/** The customer, or staff for them, corrects the address, the date or both. If one is refused, neither changes. */
export function changeDetails(
  outer: PayloadRequest,
  orderId: string,
  { shippingAddress, neededBy, seen }: DetailsRequest,
): Promise<DetailsResponse> {
  return withLockedOrder(outer, orderId, async (req, before) => {
    const by = { actor: deskActorFor(req, before), seen }
    const closed = CLOSED[before.status]
    if (closed) throw new Refusal(409, closed, { code: 'closed' })
    requireCustomer(before)

    const moved = shippingAddress ? await changeAddress(req, before, shippingAddress, by) : before
    const { order, notes } =
      neededBy === undefined
        ? { order: moved, notes: [] }
        : await changeNeededBy(req, moved, neededBy || null, by)
    const shipment = await readShipment(req, orderId)
    return {
      success: true,
      shippingAddress: order.shippingAddress ?? null,
      neededBy: order.neededBy ?? null,
      dueAt: order.dueAt ?? null,
      warning: dateWarning(order, shipment, await timeZoneOf(req, order)),
      notes,
    }
  })
}
