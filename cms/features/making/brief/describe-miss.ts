import { missOf } from '../../../domain/brief/lyrics-check.ts'
import { MISS_CLAIMS, missablePoints } from '../../../domain/making/missed-points.ts'
import type { Revision } from '../../../domain/making/revisions.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'

/** The opening line of a revision for a missed point. Refuses one that the brief never had. */
export function describeMiss(order: Order, earlier: Revision[], key: string): string {
  const points = missablePoints(order.wishes, earlier)
  const point = points.find((each) => each.key === key)
  if (point) return `${missOf(point)}.`
  const message =
    points.length > 0
      ? 'That is not an item of your brief.'
      : `This order has had ${MISS_CLAIMS} free revisions. If something is still wrong, please send us a message.`
  throw new Refusal(409, message, { field: 'missed' })
}
