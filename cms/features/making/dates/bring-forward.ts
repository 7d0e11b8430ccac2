import type { PayloadRequest } from 'payload'
import { earliestDate } from '../../../domain/artists/earliest-date.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
import { askedDate } from '../../../domain/orders/no-hurry.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { promisedDate, usualDate } from '../../../domain/orders/promised-date.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { lockName } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import {
  changeOrder,
  type LockedOrder,
  type OrderChanges,
} from '../../orders/record/order-store.ts'
import { setAlarms } from '../deadlines/alarms.ts'
import { type Diary, readDiary } from './diary.ts'
import { wishFor } from './song-sought.ts'

/** The diary of the order's artist, or of all who could be given it, without the order itself. */
export async function diaryOf(req: PayloadRequest, order: Order): Promise<Diary> {
  const artist = idOf(order.artist)
  const wanted = artist ? { artistIds: [artist] } : { genre: order.genre }
  const diary = await readDiary(req, wanted, { id: idOf(order.user) ?? undefined, order })
  // The order has its place in this artist's queue already.
  const withPlace = (schedule: Schedule): Schedule => ({ ...schedule, queueLimit: null })
  if (artist) return { ...diary, schedules: diary.schedules.map(withPlace) }
  return order.madeByShop ? { ...diary, schedules: [] } : diary
}

/** The same, and nobody else is promised the artist's time until the transaction ends. */
export async function lockDiaryOf(req: PayloadRequest, order: LockedOrder): Promise<Diary> {
  if (order.artist) await lockName(req, `queue of ${idOf(order.artist)}`)
  return diaryOf(req, order)
}

/** Changes what the date is worked out from, and with that the due date and its alarms. */
export async function retime(
  req: PayloadRequest,
  before: LockedOrder,
  timing: Pick<OrderChanges, 'terms' | 'timedFrom' | 'promisedAt' | 'noHurry'>,
): Promise<LockedOrder> {
  const dueAt = promisedDate({ ...before, ...timing }).toISOString()
  const order = await changeOrder(req, before, { ...timing, dueAt })
  await setAlarms(req, order)
  return order
}

/**
 * Gives a "no hurry" order the date that its needed-by day now asks for, or else the earliest that
 * can be kept. Without such a day, it is in no less hurry than any other. No date becomes later.
 */
export async function followNeededBy(
  req: PayloadRequest,
  before: LockedOrder,
): Promise<LockedOrder> {
  if (!before.noHurry) return before
  const order = before.neededBy ? before : await changeOrder(req, before, { noHurry: false })
  if (order.deliveredAt || !OPEN_STATUSES.includes(order.status)) return order

  const { schedules, timeZone, now } = await lockDiaryOf(req, order)
  // An artist who takes no new orders still makes those that they have.
  const makers = schedules.map((each) => (order.artist ? { ...each, orderable: true } : each))
  const date = earliestDate(makers, wishFor(order, timeZone), now)
  if ('refusal' in date && date.refusal !== 'nobody') return order

  const timedFrom = new Date(now).toISOString()
  const usual = +usualDate({ ...order, timedFrom })
  const asked = +(askedDate(order, order.timeZone ?? timeZone) ?? 0)
  const dueAt = Math.max('dueAt' in date ? date.dueAt : usual, asked)
  if (dueAt >= +promisedDate(order)) return order
  const promisedAt = dueAt > usual ? new Date(dueAt).toISOString() : null
  return retime(req, order, { timedFrom, promisedAt })
}
