import { CORRECTION_HOURS } from '../brief/brief-correction.ts'
import { type Catalogue, formatRevisions } from '../catalogue/catalogue.ts'
import { parcelDate, parcelPromise } from '../orders/arrival.ts'
import { formatRange } from '../values/range.ts'
import type { Addition } from './addition.ts'
import type { AdditionOffer } from './addition-request.ts'
import {
  addsToParcel,
  type GrowingOrder,
  type Plan,
  planAddition,
  type Room,
} from './plan-addition.ts'

const LESS_TIME_TO_CORRECT = `Your story can then be corrected for ${CORRECTION_HOURS.rush} hours after ordering, instead of ${CORRECTION_HOURS.usual}`

/** What a bigger package has that the order's own had not. */
function gainsOf({ from, to }: NonNullable<Addition['upgrade']>): string[] {
  const [was, now] = [from.terms, to.terms]
  const length = formatRange(now.songMinutes)
  return [
    length !== formatRange(was.songMinutes) && `${length} minute song`,
    now.revisions !== was.revisions && formatRevisions(now.revisions),
    now.includesCd && !was.includesCd && 'A CD by post',
    now.prioritySupport && !was.prioritySupport && 'Priority support',
  ].flatMap((gain) => gain || [])
}

/** When the parcel should arrive, were this paid now. */
function parcelDateWith(order: GrowingOrder, { now, hasWaitingParcel }: Room, plan: Plan): Date {
  const { deliveryHours } = plan.addition
  const timing = deliveryHours && {
    terms: { ...order.terms, deliveryHours },
    timedFrom: now.toJSON(),
    promisedAt: null,
  }
  const parcelAddedAt = hasWaitingParcel ? order.parcelAddedAt : now.toJSON()
  const promised = parcelPromise({ ...order, ...timing, parcelAddedAt })
  return new Date(Math.max(+promised, +parcelDate(order.terms, now)))
}

/** Each package and add-on that could be bought by itself now. */
export function offerAdditions(
  order: GrowingOrder,
  catalogue: Catalogue,
  room: Room,
): AdditionOffer[] {
  const candidates = [
    ...catalogue.packages.map(({ key, features }) => ({
      request: { package: key },
      says: features,
    })),
    ...catalogue.addOns.map(({ key, description }) => ({
      request: { addOns: [key] },
      says: [description],
    })),
  ]
  return candidates.flatMap(({ request, says }) => {
    const plan = planAddition(order, catalogue, room, request)
    const line = 'lines' in plan && plan.lines[0]
    if (!line || line.kind === 'tip') return []
    const { upgrade } = plan.addition
    const had = catalogue.packages.find(({ key }) => key === upgrade?.from.line.key)?.features
    const changes = [
      ...(upgrade ? gainsOf(upgrade) : []),
      ...says.filter((text) => text && !had?.includes(text)),
      ...(line.kind === 'rush' ? [LESS_TIME_TO_CORRECT] : []),
    ]
    const { key, kind, name, price } = line
    const dueAt = plan.dueAt?.toJSON() ?? null
    const arrival = parcelDateWith(order, room, plan).toJSON()
    const parcelAt = addsToParcel(plan.addition) ? arrival : null
    return { key, kind, name, price, changes, dueAt, parcelAt, soonerParcelAt: dueAt && arrival }
  })
}
