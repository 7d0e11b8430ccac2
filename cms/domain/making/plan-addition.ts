import type { Catalogue, Package } from '../catalogue/catalogue.ts'
import { addOnLine, dueDate, type OrderLine, type OrderTerms } from '../catalogue/quote.ts'
import { type Promised, usualDate } from '../orders/promised-date.ts'
import type { PaymentLine } from '../payments/payment.ts'
import { plainDay } from '../values/moment.ts'
import type { Range } from '../values/range.ts'
import type { Addition, HeldPackage } from './addition.ts'
import { type AdditionRequest, slotOf, TIP_RANGE, tipRule } from './addition-request.ts'

export interface GrowingOrder extends Promised {
  lines: OrderLine[]
  currency: string
  parcelAddedAt?: string | null
  dueAt?: string | null
  deliveredAt?: string | null
  noHurry?: boolean | null
}

/** What the shop can still do for an order at one moment. */
export interface Room {
  now: Date
  timeZone: string
  /** Why the song itself can no longer be changed, if it cannot. */
  songObjection: string | null
  /** Whether its artist could have it done within these hours from now. */
  canMakeIn(hours: Range): boolean
  hasWaitingParcel: boolean
  /** Who made the delivered song. */
  maker: { id: string; name: string } | null
}

export interface Plan {
  addition: Addition
  /** What is charged. */
  lines: PaymentLine[]
  /** Null unless the song is brought forward. */
  dueAt: Date | null
}

/** 400 is for what was never on offer, and 409 for what is not now. */
export interface NoPlan {
  status: 400 | 409
  refusal: string
}

const NOTHING: Addition = { upgrade: null, addOns: [], deliveryHours: null, tipTo: null }

const never = (refusal: string): NoPlan => ({ status: 400, refusal })
const notNow = (refusal: string): NoPlan => ({ status: 409, refusal })

export function packageOf({
  lines,
  terms,
}: {
  lines: OrderLine[]
  terms: OrderTerms
}): HeldPackage {
  const line = lines.find(({ kind }) => kind === 'package')
  if (!line) throw new Error('An order has no package')
  const { songMinutes, revisions, includesCd, prioritySupport } = terms
  return { line, terms: { songMinutes, revisions, includesCd, prioritySupport } }
}

export function addsToParcel({ upgrade, addOns }: Addition): boolean {
  const addsCd = upgrade?.to.terms.includesCd && !upgrade.from.terms.includesCd
  return addsCd || addOns.some(({ kind }) => kind === 'print')
}

/** An instrumental and a print are made from the finished song, and all else changes it. */
export function changesSong({ upgrade, addOns }: Addition): boolean {
  return Boolean(upgrade) || addOns.some(({ kind }) => kind !== 'instrumental' && kind !== 'print')
}

/** A dearer package takes away nothing that the order has. */
function upgraded({ terms }: HeldPackage, bigger: Package): HeldPackage {
  const { key, name, price, songMinutes, revisions } = bigger
  return {
    line: { key, kind: 'package', name, price },
    terms: {
      songMinutes: songMinutes.max < terms.songMinutes.max ? terms.songMinutes : songMinutes,
      revisions:
        revisions === null || terms.revisions === null
          ? null
          : Math.max(revisions, terms.revisions),
      includesCd: bigger.includesCd || terms.includesCd,
      prioritySupport: bigger.prioritySupport || terms.prioritySupport,
    },
  }
}

function planTip(order: GrowingOrder, { maker }: Room, price: number): Plan | NoPlan {
  if (price < TIP_RANGE.min || price > TIP_RANGE.max) return never(tipRule(order.currency))
  if (!order.deliveredAt) return notNow('A tip can be given once the song is delivered.')
  if (!maker) return notNow('The shop made this song itself, so there is no artist to tip.')
  return {
    addition: { ...NOTHING, tipTo: maker.id },
    lines: [{ key: 'tip', kind: 'tip', name: `Tip for ${maker.name}`, price }],
    dueAt: null,
  }
}

/** The order's date with these hours from now, if that is an earlier day and can be kept. */
function soonerDate(order: GrowingOrder, room: Room, deliveryHours: Range): Date | null {
  const terms = { ...order.terms, deliveryHours }
  const dueAt = usualDate({ ...order, terms, timedFrom: room.now.toISOString() })
  const isSooner = plainDay(dueAt, room.timeZone) < plainDay(order.dueAt ?? dueAt, room.timeZone)
  return isSooner && room.canMakeIn(deliveryHours) ? dueAt : null
}

function whyNoRush(order: GrowingOrder, room: Room, deliveryHours: Range): string {
  if (order.approveLyrics) return 'Rush delivery leaves no time to read the lyrics first.'
  const day = plainDay(dueDate({ deliveryHours }, room.now), room.timeZone)
  return day < plainDay(order.dueAt ?? room.now, room.timeZone)
    ? 'There is no room to make this song any sooner, so rush delivery cannot be added.'
    : 'This song is already due as soon as rush delivery would bring it.'
}

/** Prices what a customer wants to add to a paid order, or says why they cannot have it. */
export function planAddition(
  order: GrowingOrder,
  catalogue: Catalogue,
  room: Room,
  request: AdditionRequest,
): Plan | NoPlan {
  const keys = [...new Set(request.addOns)]
  const isTip = request.tip !== undefined && request.tip !== null
  if (!request.package && keys.length === 0)
    return isTip ? planTip(order, room, request.tip ?? 0) : never('Please choose something to add.')
  if (request.tip) return never('A tip is a payment of its own. Please send it separately.')

  const unknown = keys.find((key) => !catalogue.addOns.some((addOn) => addOn.key === key))
  if (unknown) return never(`The add-on "${unknown}" is not available.`)
  const chosen = catalogue.addOns.filter(({ key }) => keys.includes(key))
  const addOns = chosen.map(addOnLine)
  const twice = addOns.find((line, index) =>
    [...order.lines, ...addOns.slice(0, index)].some((other) => slotOf(line) === slotOf(other)),
  )
  if (twice) return notNow(`This order already has ${twice.name}.`)

  const from = packageOf(order)
  const bigger = catalogue.packages.find(({ key }) => key === request.package)
  if (request.package && !bigger) return never('This package is not available.')
  if (bigger?.key === from.line.key) return notNow(`This order already has ${bigger.name}.`)
  const today = catalogue.packages.find(({ key }) => key === from.line.key)?.price ?? 0
  if (bigger && bigger.price <= Math.max(from.line.price, today))
    return notNow(`${bigger.name} is no bigger than ${from.line.name}, which this order has.`)

  const upgrade = bigger ? { from, to: upgraded(from, bigger) } : null
  const addition = { ...NOTHING, upgrade, addOns }
  if (room.songObjection && changesSong(addition)) return notNow(room.songObjection)

  const rush = chosen.find(({ kind }) => kind === 'rush')?.deliveryHours
  // A package's own speed is no use to an order that has rush, nor wanted by one in no hurry.
  const days = order.terms.rush || order.noHurry ? null : bigger?.deliveryDays
  const hours = rush ?? (days && { min: days.min * 24, max: days.max * 24 })
  const isQuicker = hours && (rush || hours.max < order.terms.deliveryHours.max)
  const dueAt = isQuicker ? soonerDate(order, room, hours) : null
  if (rush && (!dueAt || order.approveLyrics)) return notNow(whyNoRush(order, room, rush))

  const difference = upgrade && {
    ...upgrade.to.line,
    name: `Upgrade to ${upgrade.to.line.name}`,
    price: upgrade.to.line.price - from.line.price,
  }
  return {
    addition: { ...addition, deliveryHours: (dueAt && hours) ?? null },
    lines: [...(difference ? [difference] : []), ...addOns],
    dueAt,
  }
}
