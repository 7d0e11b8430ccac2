import type { PayloadRequest } from 'payload'
import { languageName } from '../../../domain/artists/languages.ts'
import { briefWords, nameLabel } from '../../../domain/brief/brief-correction.ts'
import { WISH_LABELS } from '../../../domain/brief/wish-rows.ts'
import { formatRevisions, RIGHTS_LABELS } from '../../../domain/catalogue/catalogue.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import { customerPath } from '../../../domain/desks/customer-page.ts'
import type { TicketAction, TicketSection } from '../../../domain/desks/order-ticket.ts'
import { customersDay } from '../../../domain/orders/arrival.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { mailto } from '../../../domain/values/mailto.ts'
import { formatRange } from '../../../domain/values/range.ts'
import type { Order } from '../../../payload-types.ts'
import { readShipment } from '../../making/parcels/parcel-store.ts'
import type { OrderWithPeople } from './find-orders.ts'
import { sourceRows } from './ticket-source.ts'

export function briefSection({ order, artistName }: OrderWithPeople): TicketSection {
  return {
    title: 'Brief',
    wide: true,
    rows: [
      {
        label: order.theme.quiet ? 'In memory of' : 'Song for',
        text: order.recipientName,
      },
      { label: 'Occasion', text: occasionLabel(order) },
      { label: 'Genre', text: order.genreName },
      { label: 'Language', text: order.language && languageName(order.language) },
      { label: 'Artist', text: artistName ?? 'None chosen' },
      { label: 'Length', text: `${formatRange(order.terms.songMinutes)} minutes` },
      { label: 'Story', text: order.story },
      { label: 'Key moments', text: order.keyMoments },
    ],
  }
}

export function correctBriefAction(order: Order): TicketAction {
  const { recipientName, story, keyMoments, pronunciation } = briefWords(order)
  const sayIt = 'wishChanges.pronunciation'
  return {
    label: 'Correct the brief',
    path: `/api/orders/${order.id}/brief`,
    // A field that is emptied is not sent, so these stand in for it.
    body: {
      keyMoments: '',
      [sayIt]: '',
      seen: { recipientName, story, keyMoments, pronunciation },
    },
    warning: 'The customer and the artist both see the old and the new words.',
    fields: [
      { name: 'recipientName', label: nameLabel(order.theme), kind: 'text', value: recipientName },
      {
        name: sayIt,
        label: WISH_LABELS.pronunciation,
        kind: 'text',
        value: pronunciation,
        optional: true,
      },
      { name: 'story', label: 'Story', kind: 'paragraph', value: story },
      {
        name: 'keyMoments',
        label: 'Key moments',
        kind: 'paragraph',
        value: keyMoments,
        optional: true,
      },
    ],
    forSupport: true,
    done: 'Brief saved',
  }
}

/** The order keeps its address for the receipt, even when nothing goes there any more. */
async function parcelAddress(req: PayloadRequest, order: Order): Promise<string | null> {
  if (!order.shippingAddress || !order.terms.needsShipping) return null
  const isCalledOff =
    order.status === 'cancelled' &&
    !order.earlierParcels?.length &&
    !(await readShipment(req, order.id))
  return isCalledOff ? null : addressLines(order.shippingAddress).join('\n')
}

export async function customerSection(
  req: PayloadRequest,
  { order, customer }: OrderWithPeople,
): Promise<TicketSection> {
  const { revisions, rights, prioritySupport } = order.terms
  return {
    title: 'Customer',
    rows: [
      { label: 'Name', text: customer?.fullName ?? 'Account deleted' },
      {
        label: 'E-mail',
        text: customer?.email,
        link: customer ? mailto(customer.email) : undefined,
      },
      {
        label: 'More',
        text: customer && 'All their orders and messages',
        link: customerPath(idOf(order.user) ?? ''),
      },
      { label: 'Ship to', text: await parcelAddress(req, order) },
      { label: 'Ordered', time: order.createdAt },
      ...sourceRows(order),
      { label: 'Due', time: order.dueAt, strong: true },
      { label: 'Promised for', text: customersDay(order) },
      {
        label: 'Promised',
        text: [
          formatRevisions(revisions),
          RIGHTS_LABELS[rights],
          prioritySupport && 'priority support',
        ]
          .filter(Boolean)
          .join(', '),
      },
    ],
  }
}
