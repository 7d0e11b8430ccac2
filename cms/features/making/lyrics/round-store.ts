import { and, eq, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { LyricRound, LyricsState, RoundOutcome } from '../../../domain/making/lyrics.ts'
import { unusedLyricsTime } from '../../../domain/orders/lyrics-clock.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { lyricRounds } from './rounds-table.ts'

/** Oldest first. Only the last can be open. */
export async function readRounds(req: PayloadRequest, order: Order): Promise<LyricRound[]> {
  if (!order.approveLyrics) return []
  const rows = await database(req)
    .select()
    .from(lyricRounds)
    .where(eq(lyricRounds.orderId, order.id))
    .orderBy(lyricRounds.number)
  return rows.map(({ id, number, text, artistId, sentAt, outcome, closedAt, ...asked }) => ({
    id,
    number,
    text,
    artistId,
    sentAt: sentAt.toISOString(),
    outcome,
    closedAt: closedAt?.toISOString() ?? null,
    note: asked.note,
    markedLines: asked.markedLines ?? [],
  }))
}

/** Gives the customer these lyrics, and starts their clock. Close an open round first. */
export async function openRound(
  req: PayloadRequest,
  order: LockedOrder,
  round: Pick<LyricRound, 'number' | 'text'>,
): Promise<LockedOrder> {
  const sentAt = new Date()
  await database(req)
    .insert(lyricRounds)
    .values({ ...round, orderId: order.id, artistId: idOf(order.artist), sentAt })
  return changeOrder(req, order, {
    lyricsState: 'with_customer',
    lyricsSentAt: sentAt.toISOString(),
  })
}

/** Closes the open round, if there is one, stops the customer's clock and leaves the order at `state`. */
export async function closeRound(
  req: PayloadRequest,
  order: LockedOrder,
  answer: { outcome: RoundOutcome; note?: string; markedLines?: number[] },
  state: LyricsState | null,
): Promise<LockedOrder> {
  const closedAt = new Date()
  await database(req)
    .update(lyricRounds)
    .set({ ...answer, closedAt })
    .where(and(eq(lyricRounds.orderId, order.id), isNull(lyricRounds.outcome)))
  const secondsLeft = Math.ceil(unusedLyricsTime(order, closedAt.getTime()) / 1000)
  return changeOrder(req, order, {
    lyricsState: state,
    lyricsSentAt: null,
    lyricsSecondsUsed: LYRICS_HOURS * 3600 - secondsLeft,
  })
}
