import type { PayloadRequest } from 'payload'
import { awaitsLyrics } from '../../../domain/making/lyrics.ts'
import { unusedLyricsTime } from '../../../domain/orders/lyrics-clock.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { lyricsSetAsideMail } from './customer-mails.ts'
import { closeRound } from './round-store.ts'

// What becomes of the lyrics when something else happens to their order.

/** For a cancelled order. Its timers then find nothing to do. */
export async function dropReading(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  return order.lyricsSentAt ? closeRound(req, order, { outcome: 'closed' }, null) : order
}

/**
 * The artist leaves while the customer has their lyrics, who should not spend their hours on words
 * that nobody may sing. Answered lyrics stay with the order, for the next artist to start from.
 */
export async function setLyricsAside(
  req: PayloadRequest,
  order: LockedOrder,
): Promise<LockedOrder> {
  const closed = await dropReading(req, order)
  const summary = 'Lyrics set aside, since someone else will make the song'
  await addToHistory(req, closed, { type: 'lyrics-set-aside', summary, actor: 'shop' })
  const secondsLeft = unusedLyricsTime(closed, Date.now()) / 1000
  await mailCustomer(req, closed, lyricsSetAsideMail(closed, secondsLeft))
  return closed
}

/** An admin lets the song go ahead. `summary` is for the customer too. */
export async function overrideApproval(
  req: PayloadRequest,
  order: LockedOrder,
  summary: string,
  note?: string,
): Promise<LockedOrder> {
  await addToHistory(req, order, { type: 'lyrics-waive', summary, note, actor: 'admin' })
  await recordAudit(req, 'lyrics.waive', `${summary}: order ${order.number}`)
  return closeRound(req, order, { outcome: 'closed' }, 'waived')
}

/**
 * The song is delivered, which without approval only an admin can do. The unused hours go, so that
 * they never shorten a revision, or the making of a song in place of a withdrawn one.
 */
export async function finishLyrics(req: PayloadRequest, order: LockedOrder): Promise<LockedOrder> {
  if (!order.approveLyrics) return order
  if (awaitsLyrics(order))
    await overrideApproval(req, order, 'The shop sent the song before its lyrics were approved')
  return changeOrder(req, order, { lyricsSecondsUsed: LYRICS_HOURS * 3600 })
}
