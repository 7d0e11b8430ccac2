import type { PayloadRequest } from 'payload'
import type { OrderProgress } from '../../../domain/desks/customer-order.ts'
import type { TicketAction, TicketRow } from '../../../domain/desks/order-ticket.ts'
import { lyricSheetPath } from '../../../domain/giving/lyric-sheet.ts'
import { contentsOf, trackingUrl } from '../../../domain/making/parcel.ts'
import { formatRevision, REVISION_DAYS } from '../../../domain/making/revisions.ts'
import { formatNeededBy } from '../../../domain/orders/needed-by.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import type { Order } from '../../../payload-types.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { objectionToShipping } from '../../making/parcels/may-ship.ts'
import { describeProgress } from '../my-orders/describe-progress.ts'
import type { TicketPart } from './ticket-part.ts'

function reviseAction(order: Order, { revisionStanding }: OrderProgress, seen: Seen): TicketAction {
  const { refusal } = revisionStanding
  const cost = refusal
    ? `${refusal.message} This one is a favor.`
    : "It counts as one of the customer's revisions."
  return {
    label: 'Request a revision',
    path: `/api/orders/${order.id}/revisions`,
    body: { free: Boolean(refusal), seen },
    warning: `The order goes back in progress and is due in ${REVISION_DAYS} days. ${cost}`,
    fields: [
      {
        name: 'text',
        label: 'What should change?',
        kind: 'paragraph',
        hint: 'The customer and the artist both get these words.',
      },
    ],
    done: 'Revision requested',
  }
}

function shipAction(order: Order, { shipment }: OrderProgress, seen: Seen): TicketAction {
  const revising =
    order.status === 'completed' ? '' : 'A revision is under way, so the song may still change. '
  return {
    label: shipment ? 'Correct the tracking details' : 'Mark as shipped',
    path: `/api/orders/${order.id}/ship`,
    body: { seen },
    warning: `${revising}The customer gets a mail with these details.`,
    fields: [
      { name: 'carrier', label: 'Carrier', kind: 'text' },
      { name: 'trackingNumber', label: 'Tracking number', kind: 'text', optional: true },
    ],
    forSupport: true,
    done: 'The customer is being told',
  }
}

function promiseRows(
  order: Order,
  { stillOwed, shipment, earlierParcels, revisionStanding, revisions }: OrderProgress,
): TicketRow[] {
  const delivered = isDelivered(order)
  const { left, until } = revisionStanding
  return [
    { label: 'Still owed', text: stillOwed.join(', ') || 'Nothing', strong: stillOwed.length > 0 },
    { label: 'Needed by', text: order.neededBy && formatNeededBy(order.neededBy), strong: true },
    {
      label: 'Revisions until',
      time: delivered ? until : null,
      text: delivered && left !== null ? `${left} left` : null,
    },
    ...revisions.map((revision, index) => ({
      label: `Revision ${index + 1}${revision.free ? ' (free)' : ''}`,
      time: revision.createdAt,
      text: formatRevision(revision),
      strong: !revision.closedAt,
    })),
    {
      label: 'Lyric sheet',
      text: delivered ? 'Open to print' : null,
      link: lyricSheetPath(order.id),
    },
    ...earlierParcels.map((sent) => ({
      label: `Sent earlier (${contentsOf(sent, order).join(', ')})`,
      time: sent.shippedAt,
      text: [sent.carrier, sent.trackingNumber].filter(Boolean).join(' '),
      link: trackingUrl(sent),
    })),
    ...(shipment
      ? [
          { label: 'Parcel shipped', time: shipment.shippedAt, text: shipment.carrier },
          { label: 'Tracking', text: shipment.trackingNumber, link: trackingUrl(shipment) },
        ]
      : []),
  ]
}

/** What the order still owes, its revisions and its parcel. */
export async function progressPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  if (!order.paidAt) return {}
  const progress = await describeProgress(req, order)
  return {
    sections: [{ title: 'Promises', wide: true, rows: promiseRows(order, progress) }],
    actions: [
      ...(objectionToShipping(order)
        ? []
        : [shipAction(order, progress, await seenFor(req, order, 'ship'))]),
      ...(order.status === 'completed' && order.user
        ? [reviseAction(order, progress, await seenFor(req, order, 'revise'))]
        : []),
    ],
  }
}
