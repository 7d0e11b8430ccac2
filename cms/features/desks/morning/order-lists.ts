import { sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { LOOKED_AT } from '../../orders/record/order-marks.ts'

export interface OrderList {
  label: string
  advice: string
  urgent?: true
  /** On `orders`. The number and its list both use it, so they cannot disagree. */
  where: SQL
  /** By due date, unless given. */
  order?: SQL
}

const open = sql`status in ${OPEN_STATUSES}`
const undeliveredForADay = sql`${open} and delivered_at is null and paid_at < now() - interval '24 hours'`

export const ORDER_LISTS: Record<string, OrderList> = {
  late: {
    label: 'Late',
    advice: 'Past the due date. Write to the customer, and reassign the order if need be.',
    urgent: true,
    where: sql`${open} and due_at < now()`,
  },
  'due-soon': {
    label: 'Due within 24 hours',
    advice: 'Not delivered yet, and due by this time tomorrow.',
    where: sql`${open} and due_at >= now() and due_at < now() + interval '24 hours'`,
  },
  unassigned: {
    label: 'Unassigned',
    advice:
      'These are with nobody, or with an artist who has no login. Assign each, or start it for them.',
    urgent: true,
    where: sql`${open} and (artist_id is null or (accepted_at is null
      and not exists (select from offers where order_id = orders.id and state = 'open' and expires_at is not null)))`,
  },
  'not-looked-at': {
    label: 'Not looked at in 24 hours',
    advice: 'We promise that the team reviews each order within a day. Opening it counts.',
    urgent: true,
    where: sql`${undeliveredForADay}
      and not exists (select from order_marks where order_id = orders.id and name = ${LOOKED_AT})`,
  },
  'not-greeted': {
    label: 'Not greeted in 24 hours',
    advice: 'Neither an artist nor an admin has written to these customers. Send a message.',
    urgent: true,
    where: sql`${undeliveredForADay}
      and not exists (select from order_messages where order_id = orders.id and author <> 'customer')`,
  },
  'songs-to-check': {
    label: 'Songs to check',
    advice: 'Listen, then release the song or send it back.',
    where: sql`status <> 'cancelled' and id in (select order_id from songs where state = 'waiting')`,
  },
  messages: {
    label: 'Orders with unread messages',
    advice:
      'Priority support comes first, then the longest wait. Reply, or mark the messages as read.',
    where: sql`id in (select order_id from order_messages where 'admin' = any(unread_by))`,
    order: sql`(terms->>'prioritySupport')::boolean desc,
      (select min(created_at) from order_messages where order_id = orders.id and 'admin' = any(unread_by))`,
  },
  parcels: {
    label: 'Parcels to ship',
    advice:
      'Pack each, then open its order and mark it as shipped. One whose song is being revised waits.',
    where: sql`status = 'completed' and id in (select order_id from parcels where shipped_at is null)`,
    order: sql`needed_by nulls last, delivered_at`,
  },
  instrumentals: {
    label: 'Instrumentals owed',
    advice: 'The song is delivered, but the instrumental that was bought with it is not.',
    where: sql`status = 'completed' and user_id is not null and instrumental_id is null
      and lines @> '[{"kind": "instrumental"}]'`,
  },
}
