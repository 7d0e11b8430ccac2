import type { PayloadRequest } from 'payload'
import type { Job } from '../../../adapters/job-queue.ts'
import { formatNeededBy } from '../../../domain/orders/needed-by.ts'
import { isLate, OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { markOnce } from '../../orders/record/order-marks.ts'
import { withOrderIfAny } from '../../orders/record/order-store.ts'
import { readRevisions } from '../revisions/revision-store.ts'
import { alarmTime, DUE_DATE_JOB, setAlarm, type Alarm } from './alarms.ts'

function describeDue({ dueAt, deliveredAt, neededBy }: Order, alarm: Alarm): string {
  const work = deliveredAt ? 'The revision' : 'The song'
  const hours = Math.ceil((Date.parse(dueAt ?? '') - Date.now()) / 3_600_000)
  const state =
    alarm === 'late'
      ? 'is past its due date and has not been delivered'
      : `is due within ${hours} ${hours === 1 ? 'hour' : 'hours'}`
  return `${work} ${state}.${neededBy ? ` The customer needs it by ${formatNeededBy(neededBy)}.` : ''}`
}

async function awaitsCheck(req: PayloadRequest, order: Order): Promise<boolean> {
  const where = {
    order: { equals: order.id },
    kind: { equals: 'song' },
    state: { equals: 'waiting' },
  }
  return (await req.payload.db.count({ collection: 'songs', where, req })).totalDocs > 0
}

/** A reminder goes to whoever has the next step. Lateness is always the admins' business too. */
async function raise(req: PayloadRequest, order: Order, alarm: Alarm): Promise<void> {
  const kind = `due-${alarm}`
  const heading = alarm === 'late' ? 'Late' : 'Due soon'
  const detail = describeDue(order, alarm)
  const inCheck = await awaitsCheck(req, order)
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
export const watchDueDate: Job<{ orderId: string; alarm: Alarm }> = {
  ...DUE_DATE_JOB,
  run: (outer, { orderId, alarm }) =>
    withOrderIfAny(outer, orderId, async (req, order) => {
      const now = new Date()
      if (!OPEN_STATUSES.includes(order.status)) return
      if (now < alarmTime(order, alarm)) return setAlarm(req, order, alarm)
      if (alarm === 'reminder' && isLate(order, now)) return
      const round = (await readRevisions(req, orderId)).length
      if (await markOnce(req, orderId, `due-${alarm}:${round}`)) await raise(req, order, alarm)
    }),
}
