import type { PayloadRequest } from 'payload'
import type { JobPayloads } from '../../../adapters/job-payloads.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import type { Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'

const HOUR_MS = 3_600_000

export type Alarm = JobPayloads['watch-due-date']['alarm']

/** The reminder comes a day ahead, or halfway through a promise of less than two days. */
export function alarmTime({ dueAt, deliveredAt, terms }: Order, alarm: Alarm): Date {
  const lead = deliveredAt ? 24 : Math.min(24, terms.deliveryHours.max / 2)
  return new Date(Date.parse(dueAt ?? '') - (alarm === 'reminder' ? lead * HOUR_MS : 0))
}

export function setAlarm(req: PayloadRequest, order: Order, alarm: Alarm): Promise<void> {
  const startAfter = alarmTime(order, alarm)
  return queueJob(req, 'watch-due-date', { orderId: order.id, alarm }, { startAfter })
}

/** For an order that has just been given a due date. */
export async function setAlarms(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await setAlarm(req, order, 'reminder')
  await setAlarm(req, order, 'late')
}
