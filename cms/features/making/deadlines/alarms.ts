import type { PayloadRequest } from 'payload'
import type { JobPayloads } from '../../../adapters/job-payloads.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { unusedLyricsTime } from '../../../domain/orders/lyrics-clock.ts'
import type { Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'

const HOUR_MS = 3_600_000

export type Alarm = JobPayloads['watch-due-date']['alarm']

/**
 * `late` is at the customer's date, and `behind` at the artist's own, which lyrics first makes
 * earlier. The reminder comes a day before that, or halfway through a promise of less than two days.
 */
export function alarmTime(order: Order, alarm: Alarm): Date {
  const { dueAt, deliveredAt, terms } = order
  const promised = Date.parse(dueAt ?? '')
  if (alarm === 'late') return new Date(promised)
  const deadline = promised - unusedLyricsTime(order, Date.now())
  const lead = deliveredAt ? 24 : Math.min(24, terms.deliveryHours.max / 2)
  return new Date(deadline - (alarm === 'reminder' ? lead * HOUR_MS : 0))
}

export function setAlarm(req: PayloadRequest, order: Order, alarm: Alarm): Promise<void> {
  const startAfter = alarmTime(order, alarm)
  return queueJob(req, 'watch-due-date', { orderId: order.id, alarm }, { startAfter })
}

/** For an order that has just been given a due date, or whose lyrics are back from the customer. */
export async function setAlarms(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await setAlarm(req, order, 'reminder')
  if (unusedLyricsTime(order, Date.now()) > 0) await setAlarm(req, order, 'behind')
  await setAlarm(req, order, 'late')
}
