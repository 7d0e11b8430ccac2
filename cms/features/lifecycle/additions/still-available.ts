import type { PayloadRequest } from 'payload'
import { slotOf } from '../../../domain/making/addition-request.ts'
import { changesSong } from '../../../domain/making/plan-addition.ts'
import { usualDate } from '../../../domain/orders/promised-date.ts'
import type { Checkout } from '../../../payload-types.ts'
import { lockDiaryOf } from '../../making/dates/bring-forward.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { canMakeIn, isRecorded, SONG_PAGE_LIFE_MS } from './read-room.ts'

const HOUR_MS = 3_600_000

/**
 * Why an addition or a tip that has just been paid can no longer be had, in words for both the
 * customer and admins. If it brings the date forward, the artist's time is held from here on.
 */
export async function objectionToAddition(
  req: PayloadRequest,
  order: LockedOrder,
  { addition, createdAt }: Checkout,
): Promise<string | null> {
  if (!addition) return null
  const { upgrade, addOns, deliveryHours, tipTo } = addition
  if (tipTo) return order.deliveredAt ? null : 'A tip arrived after the song was taken back'
  if (addOns.some((line) => order.lines.some((held) => slotOf(line) === slotOf(held))))
    return 'A payment arrived for something that the order already has'
  if (upgrade && upgrade.from.line.key !== order.package)
    return 'A payment for a bigger package arrived after the package had changed'
  if (changesSong(addition) && (await isRecorded(req, order)))
    return 'A payment to add to the song arrived after the song was made'
  if (!deliveryHours) return null

  const dueAt = usualDate({
    ...order,
    terms: { ...order.terms, deliveryHours },
    timedFrom: createdAt,
  })
  if (new Date(order.dueAt ?? dueAt) <= dueAt) {
    const isRush = addOns.some(({ kind }) => kind === 'rush')
    return isRush ? 'A payment for rush arrived when the song was already due as soon' : null
  }
  const diary = await lockDiaryOf(req, order)
  // The minutes spent paying must not cost a date that fitted exactly, but a long outage does.
  const lost = Math.max(0, diary.now - Date.parse(createdAt) - SONG_PAGE_LIFE_MS) / HOUR_MS
  return canMakeIn(order, diary, { ...deliveryHours, max: deliveryHours.max - lost })
    ? null
    : 'A payment for an earlier date arrived when that date could no longer be kept'
}
