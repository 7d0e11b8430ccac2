import {
  and,
  eq,
  exists,
  gt,
  gte,
  inArray,
  isNotNull,
  isNull,
  lt,
  min,
  ne,
  not,
  or,
  sql,
  type SQL,
} from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { subquery } from '../../../adapters/database.ts'
import { offers, orders, users } from '../../../db-schema.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { messages } from '../../making/conversation/messages-table.ts'
import { parcels } from '../../making/parcels/parcel-store.ts'
import { LOOKED_AT, orderMarks } from '../../orders/record/order-marks.ts'
import {
  hasWaitingFile,
  isAtStage,
  isInstrumentalOwed,
  isOpen,
  isReadingLyrics,
} from '../../orders/stage/order-stage.ts'
import { isArtistLogin } from '../../site/artists/artist-store.ts'
import { isAtRisk } from './is-at-risk.ts'

export interface OrderList {
  label: string
  advice: string
  urgent?: true
  /** Support has this list too, with the same advice or with this. */
  forSupport?: true | string
  /** On `orders`. The number and its list both use it, so they cannot disagree. */
  where: SQL | undefined | ((req: PayloadRequest) => Promise<SQL | undefined>)
  /** By due date, unless given. */
  order?: SQL
}

const now = sql`now()`
const inADay = sql`now() + interval '24 hours'`
const undeliveredForADay = and(
  isOpen,
  isNull(orders.deliveredAt),
  lt(orders.paidAt, sql`now() - interval '24 hours'`),
)

/** Whether the order has a row that matches. `orderId` is the column by which such rows name it. */
function has(orderId: PgColumn, where: SQL | undefined): SQL {
  const matching = and(eq(orderId, orders.id), where)
  return exists(subquery.select({ orderId }).from(orderId.table).where(matching))
}

const hasRunningOffer = has(
  offers.order,
  and(eq(offers.state, 'open'), isNotNull(offers.expiresAt)),
)
const artistHasLogin = inArray(
  orders.artist,
  subquery.select({ id: users.artist }).from(users).where(isArtistLogin),
)
/** An offer that can run out was made to an artist who had a login then. */
const artistHadLogin = has(
  offers.order,
  and(eq(offers.state, 'accepted'), isNotNull(offers.expiresAt)),
)
const isAccepted = and(isNotNull(orders.artist), isNotNull(orders.acceptedAt))
const unreadByAdmins = sql`'admin' = any(${messages.unreadBy})`
const longestWait = subquery
  .select({ since: min(messages.createdAt) })
  .from(messages)
  .where(and(eq(messages.orderId, orders.id), unreadByAdmins))

export const ORDER_LISTS: Record<string, OrderList> = {
  late: {
    label: 'Late',
    advice: 'Past the due date. Write to the customer, and reassign the order if need be.',
    forSupport:
      'Past the due date. Write to the customer, and ask an admin when the song will come.',
    urgent: true,
    where: and(isOpen, not(isReadingLyrics), lt(orders.dueAt, now)),
  },
  'at-risk': {
    label: 'Orders at risk',
    advice:
      'These are not late yet, but have no artist, or one who lacks the time at their songs a week and with their time away. Ask the artist, or reassign the order.',
    where: isAtRisk,
  },
  'due-soon': {
    label: 'Due within 24 hours',
    advice: 'Not delivered yet, and due by this time tomorrow.',
    where: and(isOpen, not(isReadingLyrics), gte(orders.dueAt, now), lt(orders.dueAt, inADay)),
  },
  unassigned: {
    label: 'Unassigned',
    advice:
      'These are with nobody, or with an artist who has no login. Assign each, or start it for them.',
    urgent: true,
    where: and(
      isOpen,
      or(
        isAtStage('unassigned'),
        and(isAtStage('offered'), or(not(hasRunningOffer), not(artistHasLogin))),
        and(isAccepted, not(artistHasLogin), artistHadLogin),
      ),
    ),
  },
  'not-looked-at': {
    label: 'Not looked at in 24 hours',
    advice: 'We promise that the team reviews each order within a day. Opening it counts.',
    forSupport: true,
    urgent: true,
    where: and(undeliveredForADay, not(has(orderMarks.orderId, eq(orderMarks.name, LOOKED_AT)))),
  },
  'not-greeted': {
    label: 'Not greeted in 24 hours',
    advice: 'Neither an artist nor the shop has written to these customers. Send a message.',
    forSupport: true,
    urgent: true,
    where: and(undeliveredForADay, not(has(messages.orderId, ne(messages.author, 'customer')))),
  },
  'songs-to-check': {
    label: 'Songs to check',
    advice: 'Listen, then release the song or send it back.',
    where: and(ne(orders.status, 'cancelled'), hasWaitingFile()),
  },
  'lyrics-with-customers': {
    label: 'Lyrics with customers',
    advice: `Nobody is late while a customer reads. After ${LYRICS_HOURS} hours in all, the lyrics count as approved.`,
    where: and(isOpen, isReadingLyrics),
  },
  messages: {
    label: 'Orders with unread messages',
    advice:
      'Priority support comes first, then the longest wait. Reply, or mark the messages as read.',
    forSupport: true,
    where: has(messages.orderId, unreadByAdmins),
    order: sql`(${orders.terms}->>'prioritySupport')::boolean desc, ${longestWait}`,
  },
  parcels: {
    label: 'Parcels to ship',
    advice:
      'Pack each, then open its order and mark it as shipped. One whose song is being revised waits.',
    forSupport: true,
    where: and(eq(orders.status, 'completed'), has(parcels.orderId, isNull(parcels.shippedAt))),
    order: sql`${orders.neededBy} nulls last, ${orders.deliveredAt}`,
  },
  instrumentals: {
    label: 'Instrumentals owed',
    advice: 'The song is delivered, but the instrumental that was bought with it is not.',
    where: isInstrumentalOwed,
  },
  'with-the-shop': {
    label: 'Songs for the shop to upload',
    advice:
      'The shop makes these itself, or has started them for an artist who has no login. Upload each song by its due date.',
    where: and(
      isOpen,
      or(eq(orders.madeByShop, true), and(isAccepted, not(artistHasLogin), not(artistHadLogin))),
    ),
  },
  refunds: {
    label: 'Money owed to customers',
    advice:
      'These refunds are unsent, pending or failed. Open each order to see whether it needs you.',
    urgent: true,
    // Without a parameter, so that the partial index applies.
    where: gt(orders.amountOwed, 0).inlineParams(),
    order: sql`${orders.createdAt}`,
  },
}
