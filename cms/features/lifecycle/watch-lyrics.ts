import type { PayloadRequest } from 'payload'
import type { QueuedJob } from '../../adapters/job-queue.ts'
import { unusedLyricsTime } from '../../domain/orders/lyrics-clock.ts'
import { LYRICS_HOURS } from '../../domain/orders/lyrics-first.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { lyricsLapsedMail, lyricsReminderMail } from '../making/lyrics/customer-mails.ts'
import { describeReading } from '../making/lyrics/describe-reading.ts'
import { mailMaker } from '../making/lyrics/mail-maker.ts'
import { readingAlarmTime, setReadingAlarm } from '../making/lyrics/reading-alarms.ts'
import { closeRound, readRounds } from '../making/lyrics/round-store.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { markOnce } from '../orders/record/order-marks.ts'
import { type LockedOrder, withOrderIfAny } from '../orders/record/order-store.ts'

async function remind(req: PayloadRequest, order: LockedOrder): Promise<void> {
  if (unusedLyricsTime(order, Date.now()) === 0) return
  const round = (await readRounds(req, order)).length
  if (await markOnce(req, order.id, `lyrics-reminder:${round}`))
    await mailCustomer(req, order, lyricsReminderMail(order, await describeReading(req, order)))
}

/** Nobody is told that the customer approved, since they did not. */
async function lapse(req: PayloadRequest, before: LockedOrder): Promise<void> {
  const order = await closeRound(req, before, { outcome: 'lapsed' }, 'approved')
  const summary = `Lyrics counted as approved after ${LYRICS_HOURS} hours`
  await addToHistory(req, order, { type: 'lyrics-lapse', summary, actor: 'shop' })
  await setAlarms(req, order)
  await mailCustomer(req, order, lyricsLapsedMail(order))
  await mailMaker(req, order, {
    kind: 'lyrics-unanswered',
    heading: 'The lyrics count as approved',
    paragraphs: [
      `The customer’s ${LYRICS_HOURS} hours ran out without an answer to these lyrics. Please record them as they stand.`,
    ],
  })
}

/** The two timers of lyrics that the customer has. */
export const watchLyrics: QueuedJob<'watch-lyrics'> = {
  name: 'watch-lyrics',
  run: (outer, { orderId, alarm }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const time = readingAlarmTime(order, alarm)
      if (!time) return
      if (new Date() < time) return setReadingAlarm(req, order, alarm)
      await (alarm === 'lapse' ? lapse(req, order) : remind(req, order))
    }),
}
