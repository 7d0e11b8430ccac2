import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { correctionWindow } from '../../../domain/brief/brief-correction.ts'
import { countriesOf } from '../../../domain/catalogue/shipping-countries.ts'
import type { TicketAction, TicketField } from '../../../domain/desks/order-ticket.ts'
import { dateWarning } from '../../../domain/making/date-warning.ts'
import { ADDRESS_LABELS } from '../../../domain/orders/order-details.ts'
import type { ShippingAddress } from '../../../domain/orders/shipping-address.ts'
import type { Order } from '../../../payload-types.ts'
import { objectionToReaddressing } from '../../making/parcels/may-readdress.ts'
import { readShipment } from '../../making/parcels/parcel-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'
import { correctBriefAction } from './ticket-brief.ts'
import type { TicketPart } from './ticket-part.ts'

function addressAction(order: Order, address: ShippingAddress, shipsTo: string[]): TicketAction {
  const parts = Object.keys(ADDRESS_LABELS) as (keyof ShippingAddress)[]
  const fields = parts.map((part): TicketField => ({
    name: `shippingAddress.${part}`,
    label: ADDRESS_LABELS[part],
    value: address[part] ?? '',
    optional: part !== 'name' && part !== 'line1',
    ...(part === 'country'
      ? { kind: 'choice', options: countriesOf(shipsTo, address.country) }
      : { kind: 'text' }),
  }))
  return {
    label: 'Change the parcel address',
    path: `/api/orders/${order.id}/details`,
    body: { seen: { shippingAddress: address } },
    warning: 'The customer gets a mail with the old and the new address.',
    fields,
    forSupport: true,
    done: 'Address saved',
  }
}

function dateAction({ id, neededBy = null, noHurry, deliveredAt }: Order): TicketAction {
  const unhurried = noHurry
    ? 'This order has “no hurry”, so an earlier day brings its due date forward as far as can be kept.'
    : 'The due date stays as it is.'
  const effect = deliveredAt ? 'Revisions stay open through a later day.' : unhurried
  return {
    label: 'Change the needed-by date',
    path: `/api/orders/${id}/details`,
    body: { neededBy: null, seen: { neededBy } },
    warning: `${effect} The customer is told, and so is an artist who is still at work on it.`,
    fields: [
      {
        name: 'neededBy',
        label: 'Needed by',
        kind: 'date',
        value: neededBy ?? '',
        hint: 'Leave it empty for no particular day.',
        optional: true,
      },
    ],
    forSupport: true,
    done: 'Date saved',
  }
}

function linkAction({ id }: Order): TicketAction {
  return {
    label: 'Send the link to add to this order',
    path: `/api/orders/${id}/additions/link`,
    warning:
      'The customer gets a mail that lists what can be added today, with the prices. They choose and pay on their dashboard.',
    fields: [
      { name: 'message', label: 'A few words of your own', kind: 'paragraph', optional: true },
    ],
    done: 'The link is on its way',
  }
}

/** The changes that staff can make for the customer, or invite them to. */
export async function detailsPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  if (!order.paidAt || order.status === 'cancelled' || !order.user) return {}
  const shipment = await readShipment(req, order.id)
  const address = !objectionToReaddressing(order, shipment) && order.shippingAddress
  const warning = dateWarning(order, shipment, await timeZoneOf(req, order))
  return {
    warnings: warning ? [warning] : [],
    warnsSupport: true,
    actions: [
      ...(correctionWindow(order, new Date()).open ? [correctBriefAction(order)] : []),
      ...(address ? [addressAction(order, address, (await currentCatalogue(req)).shipsTo)] : []),
      dateAction(order),
      ...(admins({ req }) ? [linkAction(order)] : []),
    ],
  }
}
