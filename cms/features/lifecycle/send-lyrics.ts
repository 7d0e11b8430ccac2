import type { PayloadRequest } from 'payload'
import { doubtfulPoints, missOf } from '../../domain/brief/lyrics-check.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { lyricsReadyMail } from '../making/lyrics/customer-mails.ts'
import { describeReading } from '../making/lyrics/describe-reading.ts'
import { objectionToLyrics } from '../making/lyrics/may-send.ts'
import { setReadingAlarm } from '../making/lyrics/reading-alarms.ts'
import { closeRound, openRound, readRounds } from '../making/lyrics/round-store.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { makerOf } from '../orders/record/order-access.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** Each one mails the customer. */
const MOST_ROUNDS = 10

interface NewLyrics {
  text: string
  /** The items of the brief that the sender vouches for, or all of them. */
  ticked?: string[] | 'all' | null
  seen?: Seen
}

/** An item may be an idea put in other words, so a tick outweighs what the text shows. */
function checkAgainstBrief({ wishes }: Order, { text, ticked }: NewLyrics): void {
  if (ticked === 'all') return
  const open = doubtfulPoints(wishes, text).filter(({ key }) => !ticked?.includes(key))
  if (open.length === 0) return
  const message = `These lyrics do not match the brief: ${open.map(missOf).join('; ')}. Please mend them, or confirm that they are right as they are.`
  throw new Refusal(400, message, { field: 'ticked' })
}

/** The artist, or an admin, gives the customer lyrics to read. The artist's clock stops. */
export function sendLyrics(outer: PayloadRequest, id: string, lyrics: NewLyrics): Promise<Order> {
  return withLockedOrder(outer, id, async (req, before) => {
    const actor = makerOf(req, before)
    const objection = await objectionToLyrics(req, before)
    if (objection) throw new Refusal(409, objection, { code: 'closed' })
    const last = (await readRounds(req, before)).at(-1)
    const stands = before.lyricsState === 'with_customer' || before.lyricsState === 'approved'
    if (stands && last?.text === lyrics.text) return before
    await refuseStaleAction(req, before, 'sendLyrics', lyrics.seen)
    const number = (last?.number ?? 0) + 1
    if (stands && number > MOST_ROUNDS) {
      const message = `The customer has had ${MOST_ROUNDS} versions. Please write to them about any further change.`
      throw new Refusal(409, message)
    }
    checkAgainstBrief(before, lyrics)

    const stopped = await closeRound(req, before, { outcome: 'replaced' }, null)
    const order = await openRound(req, stopped, { number, text: lyrics.text })
    const summary = last ? 'New lyrics sent for approval' : 'Lyrics sent for approval'
    await addToHistory(req, order, { type: 'lyrics-send', summary, actor })
    if (actor === 'admin')
      await recordAudit(req, 'lyrics.send', `${summary}: order ${order.number}`)
    await setReadingAlarm(req, order, 'reminder')
    await setReadingAlarm(req, order, 'lapse')
    await mailCustomer(req, order, lyricsReadyMail(order, await describeReading(req, order), !last))
    return order
  })
}
