import {
  and,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  or,
  sql,
  type SQL,
} from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow, subquery } from '../../../adapters/database.ts'
import { orders, songs } from '../../../db-schema.ts'
import type { SongKind, SongState } from '../../../domain/making/song-states.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'

export type OrderStage = keyof typeof STAGES

export const isOpen = inArray(orders.status, OPEN_STATUSES)
const isCompleted = eq(orders.status, 'completed')

/** The next step is the customer's own, so nobody is late. */
export const isReadingLyrics = isNotNull(orders.lyricsSentAt)

/** A deleted account takes its files with it, and is owed no new ones. */
export const isInstrumentalOwed = sql`(${isCompleted} and ${isNotNull(orders.user)}
  and ${isNull(orders.instrumental)} and ${orders.lines} @> '[{"kind": "instrumental"}]')`

/** Whether an upload for the order, of this kind or of any, waits for an admin's check. */
export function hasWaitingFile(kind?: SongKind): SQL {
  const waiting = and(eq(songs.state, 'waiting'), kind && eq(songs.kind, kind))
  return inArray(orders.id, subquery.select({ id: songs.order }).from(songs).where(waiting))
}

/** Among the uploads of the order's present artist, and the files that the customer has had. */
function newestFileIs(kind: SongKind, state: SongState): SQL {
  const wasDelivered = and(eq(songs.state, 'delivered'), isNotNull(orders.deliveredAt))
  const newest = subquery
    .select({ state: songs.state })
    .from(songs)
    .where(
      and(
        eq(songs.order, orders.id),
        eq(songs.kind, kind),
        or(eq(songs.artist, orders.artist), wasDelivered),
      ),
    )
    .orderBy(desc(songs.createdAt))
    .limit(1)
  return sql`${newest} is not distinct from ${state}`
}

/** The song is wanted while the order is open, and afterwards only the instrumental. */
function wantedFileIs(state: SongState): SQL {
  return sql`case when ${isOpen} then ${newestFileIs('song', state)}
    else ${newestFileIs('instrumental', state)} end`
}

/**
 * Who has the next step with an order, which its status alone does not tell. An order is at the
 * first stage whose condition holds. They are SQL so that lists can filter by them.
 */
const STAGES = {
  unpaid: eq(orders.status, 'pending'),
  cancelled: eq(orders.status, 'cancelled'),
  unassigned: sql`${isOpen} and ${isNull(orders.artist)} and not ${orders.madeByShop}`,
  offered: sql`${isOpen} and ${isNotNull(orders.artist)} and ${isNull(orders.acceptedAt)}`,
  delivered: sql`${isCompleted} and not ${isInstrumentalOwed}`,
  lyrics_with_customer: isReadingLyrics,
  lyrics_being_changed: sql`${orders.lyricsState} is not distinct from 'changes_asked'`,
  lyrics_being_written: sql`${orders.approveLyrics} is true and ${isNull(orders.lyricsState)}`,
  sent_back: sql`${wantedFileIs('sent_back')} or ${newestFileIs('instrumental', 'sent_back')}`,
  being_checked: wantedFileIs('waiting'),
  instrumental_owed: isCompleted,
  being_revised: isNotNull(orders.deliveredAt),
  being_made: sql`true`,
}

/** A condition on `orders`. */
export function isAtStage(stage: OrderStage): SQL {
  const earlier = Object.values(STAGES).slice(0, Object.keys(STAGES).indexOf(stage))
  const conditions = [...earlier.map((each) => sql`not (${each})`), sql`(${STAGES[stage]})`]
  return sql`(${sql.join(conditions, sql` and `)})`
}

export async function readStage(req: PayloadRequest, { id }: Order): Promise<OrderStage> {
  const cases = Object.entries(STAGES).map(([name, holds]) => sql`when ${holds} then ${name}`)
  const stage = sql<OrderStage>`case ${sql.join(cases, sql` `)} end`
  return (await onlyRow(database(req).select({ stage }).from(orders).where(eq(orders.id, id))))
    .stage
}
