import type { PayloadRequest } from 'payload'
import type { JobPayloads } from '../../../adapters/job-payloads.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { readingEndsAt } from '../../../domain/orders/lyrics-clock.ts'
import type { Order } from '../../../payload-types.ts'

const HOUR_MS = 3_600_000

type ReadingAlarm = JobPayloads['watch-lyrics']['alarm']

/**
 * Null while the customer has no lyrics. The reminder comes halfway through a reading. One of
 * under two hours has none, as its first mail is still new.
 */
export function readingAlarmTime(order: Order, alarm: ReadingAlarm): Date | null {
  const endsAt = readingEndsAt(order)
  if (!endsAt || !order.lyricsSentAt) return null
  const end = Date.parse(endsAt)
  if (alarm === 'lapse') return new Date(end)
  const half = (end - Date.parse(order.lyricsSentAt)) / 2
  return half < HOUR_MS ? null : new Date(end - half)
}

export async function setReadingAlarm(
  req: PayloadRequest,
  order: Order,
  alarm: ReadingAlarm,
): Promise<void> {
  const startAfter = readingAlarmTime(order, alarm)
  if (startAfter) await queueJob(req, 'watch-lyrics', { orderId: order.id, alarm }, { startAfter })
}
