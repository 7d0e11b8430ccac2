import type { Range } from '../values/range.ts'
import {
  type AddOn,
  type AddOnKind,
  addOnLabel,
  type Catalogue,
  type SaleTerms,
} from './catalogue.ts'

export interface OrderLine {
  key: string
  kind: 'package' | AddOnKind | 'artist'
  name: string
  price: number
}

/** What the shop promises for one order. The order keeps a copy, so later edits change nothing. */
export interface OrderTerms extends SaleTerms {
  deliveryHours: Range
  songMinutes: Range
  revisions: number | null
  rush: boolean
  includesCd: boolean
  needsShipping: boolean
  prioritySupport: boolean
}

export interface Quote {
  lines: OrderLine[]
  total: number
  terms: OrderTerms
}

export interface Choices {
  package: string
  addOns: string[]
}

/** An artist whom the buyer chose. A matched order has none, and so pays no surcharge. */
export interface ChosenArtist {
  name: string
  surcharge: number
}

export function addOnLine(addOn: AddOn): OrderLine {
  return { key: addOn.key, kind: addOn.kind, name: addOnLabel(addOn), price: addOn.price }
}

/** Prices the choices, or says why they cannot be sold. The builder and the server both use it. */
export function quoteOrder(
  catalogue: Catalogue,
  choices: Choices,
  artist?: ChosenArtist | null,
): Quote | { refusal: string } {
  const chosen = catalogue.packages.find(({ key }) => key === choices.package)
  if (!chosen) return { refusal: 'This package is no longer available. Please choose another.' }

  for (const [index, key] of choices.addOns.entries()) {
    if (!catalogue.addOns.some((addOn) => addOn.key === key)) {
      return { refusal: `The add-on "${key}" is not available. Please remove it.` }
    }
    if (choices.addOns.indexOf(key) !== index) {
      return { refusal: `The add-on "${key}" can be chosen only once.` }
    }
  }

  const addOns = catalogue.addOns.filter(({ key }) => choices.addOns.includes(key))
  const lines: OrderLine[] = [
    { key: chosen.key, kind: 'package', name: chosen.name, price: chosen.price },
    ...addOns.map(addOnLine),
  ]
  if (artist?.surcharge) {
    const name = `Chosen artist: ${artist.name}`
    lines.push({ key: 'artist', kind: 'artist', name, price: artist.surcharge })
  }
  const rushHours = addOns.find(({ kind }) => kind === 'rush')?.deliveryHours
  const { min, max } = chosen.deliveryDays

  return {
    lines,
    total: lines.reduce((sum, line) => sum + line.price, 0),
    terms: {
      ...catalogue.terms,
      deliveryHours: rushHours ?? { min: min * 24, max: max * 24 },
      songMinutes: chosen.songMinutes,
      revisions: chosen.revisions,
      rush: Boolean(rushHours),
      includesCd: chosen.includesCd,
      needsShipping: chosen.includesCd || addOns.some(({ kind }) => kind === 'print'),
      prioritySupport: chosen.prioritySupport,
    },
  }
}

/** An order is due at the upper end of the promised range, in calendar time from payment. */
export function dueDate(terms: Pick<OrderTerms, 'deliveryHours'>, paidAt: Date): Date {
  return new Date(paidAt.getTime() + terms.deliveryHours.max * 3_600_000)
}
