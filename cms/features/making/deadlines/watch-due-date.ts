import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { orders } from '../../../db-schema.ts'
import { awaitsLyrics, formatTimeLeft } from '../../../domain/making/lyrics.ts'
import { formatNeededBy } from '../../../domain/orders/needed-by.ts'
import { isLate, OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { markOnce } from '../../orders/record/order-marks.ts'
import { type LockedOrder, withOrderIfAny } from '../../orders/record/order-store.ts'
import { hasWaitingFile } from '../../orders/stage/order-stage.ts'
import { readRevisions } from '../revisions/revision-store.ts'
import { type Alarm, alarmTime, setAlarm } from './alarms.ts'

const HEADINGS = { reminder: 'Due soon', behind: 'Behind schedule', late: 'Late' }

function describeDue(order: Order, alarm: Alarm): string {
  const { deliveredAt, neededBy } = order
  const msUntil = (other: Alarm): number => alarmTime(order, other).getTime() - Date.now()
  const work = deliveredAt ? 'The revision' : 'The song'
  const hours = Math.ceil(msUntil('behind') / 3_600_000)
  const state = {
    reminder: `is due within ${hours} ${hours === 1 ? 'hour' : 'hours'}`,
    behind: `is past the artist’s deadline, and the date that the customer was promised is ${formatTimeLeft(msUntil('late') / 1000)} away`,
    late: 'is past its due date and has not been delivered',
  }[alarm]
  const lyrics = awaitsLyrics(order) ? ' The customer is still waiting for its lyrics.' : ''
  return `${work} ${state}.${lyrics}${neededBy ? ` The customer needs it by ${formatNeededBy(neededBy)}.` : ''}`
}

/** A reminder goes to whoever has the next step. Lateness is always the admins' business too. */
async function raise(req: PayloadRequest, order: LockedOrder, alarm: Alarm): Promise<void> {
  const kind = `due-${alarm}`
  const heading = HEADINGS[alarm]
  const detail = describeDue(order, alarm)
  const inCheck = await database(req).$count(
    orders,
    and(eq(orders.id, order.id), hasWaitingFile('song')),
  )
  const artistTold =
    Boolean(order.acceptedAt) &&
    !inCheck &&
    (await mailArtist(req, order, {
      kind,
      subject: `${heading}: order ${order.number}`,
      heading,
      paragraphs: [detail, 'If you need more time, please write to the customer now.'],
      action: { label: 'Open the order', path: studioPath(order) },
    }))
  if (artistTold && alarm === 'reminder') return
  const hint = inCheck ? ' The artist has uploaded it, and it waits for your check.' : ''
  await alertAdmins(req, order, { kind, heading, detail: detail + hint })
}

/** Each alarm is raised once for the song, and once for each revision. */
export const watchDueDate: QueuedJob<'watch-due-date'> = {
  name: 'watch-due-date',
  run: (outer, { orderId, alarm }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const now = new Date()
      if (!OPEN_STATUSES.includes(order.status)) return
      // The clock stands while the customer has the lyrics. Their return sets the alarms again.
      if (order.lyricsSentAt) return
      if (now < alarmTime(order, alarm)) return setAlarm(req, order, alarm)
      if (alarm !== 'late' && isLate(order, now)) return
      if (alarm === 'reminder' && now > alarmTime(order, 'behind')) return
      const round = (await readRevisions(req, orderId)).length
      if (await markOnce(req, orderId, `due-${alarm}:${round}`)) await raise(req, order, alarm)
    }),
}
