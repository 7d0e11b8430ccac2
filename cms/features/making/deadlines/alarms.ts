import type { PayloadRequest } from 'payload'
import { queueJob } from '../../../adapters/job-queue.ts'
import type { MoveName } from '../../../domain/orders/order-moves.ts'
import { isLateRush } from '../../../domain/payments/late-rush.ts'
import type { Order } from '../../../payload-types.ts'
import { openParcel } from '../parcels/parcel-store.ts'
import { closeRevision } from '../revisions/revision-store.ts'

export const DUE_DATE_JOB = { name: 'watch-due-date' }
export const LATE_RUSH_JOB = { name: 'refund-late-rush' }

const HOUR_MS = 3_600_000
export type Alarm = 'reminder' | 'late'

/** The reminder comes a day ahead, or halfway through a promise of less than two days. */
export function alarmTime({ dueAt, deliveredAt, terms }: Order, alarm: Alarm): Date {
  const lead = deliveredAt ? 24 : Math.min(24, terms.deliveryHours.max / 2)
  return new Date(Date.parse(dueAt ?? '') - (alarm === 'reminder' ? lead * HOUR_MS : 0))
}

export function setAlarm(req: PayloadRequest, order: Order, alarm: Alarm): Promise<void> {
  const startAfter = alarmTime(order, alarm)
  return queueJob(req, DUE_DATE_JOB, { orderId: order.id, alarm }, { startAfter })
}

/** What a move means for the shop's promises, whoever made it. Part of the move's transaction. */
export async function followMove(req: PayloadRequest, order: Order, move: MoveName): Promise<void> {
  if (move === 'pay' || move === 'revise') {
    await setAlarm(req, order, 'reminder')
    await setAlarm(req, order, 'late')
  }
  if (move === 'deliver') {
    const wasRevision = await closeRevision(req, order.id)
    await openParcel(req, order)
    if (!wasRevision && isLateRush(order)) await queueJob(req, LATE_RUSH_JOB, { orderId: order.id })
  }
}
