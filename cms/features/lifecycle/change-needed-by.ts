import type { PayloadRequest } from 'payload'
import { dateWarning } from '../../domain/making/date-warning.ts'
import { artistDueAt } from '../../domain/orders/lyrics-clock.ts'
import { formatNeededBy, PAST_DATE } from '../../domain/orders/needed-by.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import { owesInstrumental } from '../../domain/making/song-states.ts'
import { formatDay, formatMoment, plainDay } from '../../domain/values/moment.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../http/refuse-stale.ts'
import type { Order } from '../../payload-types.ts'
import { isLocked, readGift } from '../giving/gifts/gift-store.ts'
import { followNeededBy } from '../making/dates/bring-forward.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { mailCustomer, viewOrder } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { shopTimeZone } from '../platform/shop-settings/read-shop-settings.ts'

type Changer = 'admin' | 'customer'

/**
 * After delivery the time for revisions never shrinks, and only staff can stretch it. Otherwise a
 * customer could keep an artist revising for ever by moving the day.
 */
function revisionsThrough(order: Order, neededBy: string | null, actor: Changer): string | null {
  if (!order.deliveredAt) return null
  const present = order.revisionsThrough ?? order.neededBy ?? ''
  return actor === 'admin' && neededBy && neededBy > present ? neededBy : present
}

async function notesOn(req: PayloadRequest, before: Order, order: Order): Promise<string[]> {
  const { neededBy, dueAt, revisionsThrough: through } = order
  const notes: string[] = []
  if (dueAt && dueAt !== before.dueAt)
    notes.push(`The song is now due on ${formatDay(dueAt, await timeZoneOf(req, order))}.`)
  if (order.deliveredAt && neededBy && order.terms.revisions !== 0 && neededBy > (through ?? ''))
    notes.push('The song has been delivered, so the time for revisions stays as it was.')
  const gift = await readGift(req, order)
  if (gift?.revealAt && isLocked(gift) && plainDay(gift.revealAt, gift.timeZone) !== neededBy) {
    const opens = formatMoment(gift.revealAt, gift.timeZone)
    notes.push(`The gift page still opens on ${opens}. That is set with the gift.`)
  }
  return notes
}

async function tellArtist(req: PayloadRequest, before: Order, order: Order): Promise<void> {
  if (!OPEN_STATUSES.includes(order.status) && !owesInstrumental(order)) return
  const deadline = order.dueAt === before.dueAt ? null : artistDueAt(order, Date.now())
  await mailArtist(req, order, {
    kind: 'date-changed',
    subject: `${deadline ? 'An earlier due date' : 'A new needed-by date'} for order ${order.number}`,
    heading: deadline ? 'This song is due sooner' : 'The customer’s day has changed',
    paragraphs: [
      order.neededBy
        ? `The customer now needs the song by ${formatNeededBy(order.neededBy)}.`
        : 'The customer no longer needs the song by a particular day.',
      deadline
        ? `It was ordered with “no hurry”, and is now due on ${formatMoment(deadline, (await shopTimeZone(req)) ?? 'UTC')}. If you cannot make that, please tell the shop now.`
        : 'Your due date has not changed.',
    ],
    action: { label: 'Open the order', path: studioPath(order) },
  })
}

/** Any day that is still to come is taken. One that cannot be met gets a warning, and no refusal. */
export async function changeNeededBy(
  req: PayloadRequest,
  before: LockedOrder,
  neededBy: string | null,
  { actor, seen }: { actor: Changer; seen?: Seen },
): Promise<{ order: LockedOrder; notes: string[] }> {
  const earlier = before.neededBy ?? null
  if (neededBy === earlier) return { order: before, notes: [] }
  const timeZone = await timeZoneOf(req, before)
  if (neededBy && before.timeZone && neededBy < plainDay(new Date(), timeZone))
    throw new Refusal(400, PAST_DATE, { field: 'neededBy' })
  const was = earlier ? formatNeededBy(earlier) : ''
  // A form holds no date as empty text.
  const shown = seen && 'neededBy' in seen ? { neededBy: seen.neededBy || '' } : undefined
  refuseStale(shown, { neededBy: earlier ?? '' }, { explain: () => changedElsewhere(was) })

  const changes = { neededBy, revisionsThrough: revisionsThrough(before, neededBy, actor) }
  const order = await followNeededBy(req, await changeOrder(req, before, changes))
  const summary = neededBy
    ? `Needed-by date changed to ${formatNeededBy(neededBy)}`
    : 'Needed-by date removed'
  await addToHistory(req, order, { type: 'needed-by', summary, actor, note: was && `Was ${was}` })
  if (order.dueAt && order.dueAt !== before.dueAt) {
    const sooner = `Brought forward to ${formatDay(order.dueAt, timeZone)}`
    await addToHistory(req, order, { type: 'retime', summary: sooner, actor: 'shop' })
  }
  await tellArtist(req, before, order)

  const notes = await notesOn(req, before, order)
  if (actor === 'customer') return { order, notes }
  await recordAudit(req, 'order.details', `Needed-by date changed: order ${order.number}`)
  const warning = dateWarning(order, await readShipment(req, order.id), timeZone)
  await mailCustomer(req, order, {
    kind: 'needed-by-changed',
    subject: `A new date for order ${order.number}`,
    heading: 'We have changed your date',
    paragraphs: [`${summary}.`, ...(warning ? [warning] : []), ...notes],
    action: viewOrder(order),
    footnote: `Order ${order.number}`,
  })
  return { order, notes }
}
