/** What the shop sells. The CMS holds the values; this file holds the shapes and the arithmetic. */

import type { Currency } from '../values/currencies.ts'
import { formatRange, type Range } from '../values/range.ts'
import type { Occasion } from './occasions.ts'
import type { Genre, SongOption } from './song-options.ts'
import type { TaxMode } from './tax.ts'

export interface Package {
  key: string
  name: string
  description: string
  price: number
  /** Selling points beyond the facts below, which `packageFeatures` words by itself. */
  features: string[]
  /** Marked "Most Popular", and the builder's default choice. */
  featured: boolean
  songMinutes: Range
  deliveryDays: Range
  /** Null is unlimited. */
  revisions: number | null
  includesCd: boolean
  prioritySupport: boolean
}

/** What an add-on changes about the work. Staff may add `simple` ones freely. */
export type AddOnKind = 'rush' | 'extra-verse' | 'instrumental' | 'print' | 'simple'

export interface AddOn {
  key: string
  kind: AddOnKind
  name: string
  description: string
  price: number
  /** Set on rush only. */
  deliveryHours: Range | null
}

export type Rights = 'personal' | 'commercial'

export interface SaleTerms {
  rights: Rights
  /** Revisions can be asked for until this many days after first delivery. */
  revisionWindowDays: number
  shippingDays: number
}

export interface Catalogue {
  packages: Package[]
  addOns: AddOn[]
  occasions: Occasion[]
  genres: Genre[]
  moods: SongOption[]
  /** Of every price, as Stripe writes it. */
  currency: Currency
  tax: TaxMode
  terms: SaleTerms
  /** The names of the countries that a parcel can go to. */
  shipsTo: string[]
  /** Whether a buyer may ask to read the lyrics before the song is recorded. */
  lyricsFirst: boolean
}

/** The response of `GET /api/catalogue`. It has no rush while no artist has room. */
export interface CatalogueOnSale extends Catalogue {
  /** What visitors read while new orders are paused. */
  pause?: string | null
}

export const RIGHTS_LABELS: Record<Rights, string> = {
  personal: 'full personal-use rights',
  commercial: 'full personal and commercial rights',
}

/** Printed on the certificates of past orders too. To sell other rights, add a kind of `Rights`. */
export const RIGHTS_EXPLAINED: Record<Rights, string> = {
  personal:
    'You may keep it, play it at your own events, give it to family and friends and post it on your personal accounts. Selling it, releasing it on a streaming service or using it to advertise needs our written permission.',
  commercial:
    'You may keep it, play it anywhere and share it, and you may also sell it, release it or use it in a business, with nothing more to pay.',
}

export function formatDays(days: Range): string {
  return `${formatRange(days)} ${days.max === 1 ? 'day' : 'days'}`
}

export function formatRevisions(revisions: number | null): string {
  if (revisions === null) return 'Unlimited revisions'
  if (revisions === 0) return 'No revisions'
  return `${revisions} ${revisions === 1 ? 'revision' : 'revisions'}`
}

/** "Rush Delivery (24-48 hours)": the hours come from their own field, so they cannot disagree. */
export function addOnLabel({ name, deliveryHours }: AddOn): string {
  return deliveryHours ? `${name} (${formatRange(deliveryHours)} hours)` : name
}

export function whereParcelsGo({ shipsTo }: Catalogue): string {
  return `We send CDs and prints only to: ${shipsTo.join(', ')}.`
}

/** The list on a pricing card. Where rush is chosen, its hours stand in for the package's days. */
export function packageFeatures(product: Package, rushHours?: Range): string[] {
  return [
    `${formatRange(product.songMinutes)} minute song`,
    ...product.features,
    product.includesCd ? 'Digital download plus CD' : 'Digital download',
    rushHours
      ? `${formatRange(rushHours)} hour delivery`
      : `${formatRange(product.deliveryDays)} day delivery`,
    formatRevisions(product.revisions),
    ...(product.prioritySupport ? ['Priority support'] : []),
  ]
}
