import { PlainError } from '../../../adapters/plain-error.ts'
import {
  type AddOn,
  type Catalogue,
  formatDays,
  formatRevisions,
  type Package,
  RIGHTS_EXPLAINED,
  RIGHTS_LABELS,
} from '../../../domain/catalogue/catalogue.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import { dayWanted, isOrderByName, orderByName } from '../../../domain/site/order-by.ts'
import { asKept, deliveryCaveat, type Outlook, rushCaveat } from '../../../domain/site/outlook.ts'
import {
  productReferenceName,
  REFERENCE,
  referencesIn,
  tidyName,
} from '../../../domain/site/reference-names.ts'
import type { Brand } from '../../../domain/site/snapshot.ts'
import { CURRENCIES } from '../../../domain/values/currencies.ts'
import { formatPrice } from '../../../domain/values/money.ts'
import { formatRange } from '../../../domain/values/range.ts'

/** What each name between `{{` and `}}` stands for today. */
export type References = Map<string, string>
type Entry = [name: string, value: string]

const listInWords = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)
const exactDays = (days: number): string => formatDays({ min: days, max: days })

function packageEntries(product: Package, outlook: Outlook): Entry[] {
  const name = productReferenceName(product.key)
  return [
    [`${name} name`, product.name],
    [`${name} price`, formatPrice(product.price)],
    [
      `${name} delivery`,
      formatDays(asKept(product, outlook).deliveryDays) + deliveryCaveat([product], outlook),
    ],
    [`${name} revisions`, formatRevisions(product.revisions).toLowerCase()],
    [`${name} length`, `${formatRange(product.songMinutes)} minutes`],
  ]
}

function addOnEntries({ key, price, deliveryHours }: AddOn, outlook: Outlook): Entry[] {
  const name = productReferenceName(key)
  const entries: Entry[] = [[`${name} price`, formatPrice(price)]]
  if (deliveryHours)
    entries.push([`${name} delivery`, `${formatRange(deliveryHours)} hours${rushCaveat(outlook)}`])
  return entries
}

/**
 * `everything` includes what is off sale, so that taking something off sale breaks no page;
 * the summaries count only `packagesOnSale`. Delivery times are those that can be kept.
 */
export function listReferences(
  brand: Brand,
  everything: Catalogue,
  packagesOnSale: Package[],
  outlook: Outlook,
): References {
  const onSale = packagesOnSale.map((product) => asKept(product, outlook))
  const caveat = deliveryCaveat(onSale, outlook)
  const { packages, addOns, terms } = everything
  const delivery = {
    min: Math.min(...onSale.map(({ deliveryDays }) => deliveryDays.min)),
    max: Math.max(...onSale.map(({ deliveryDays }) => deliveryDays.max)),
  }
  const genres = everything.genres.filter(({ key }) => key !== OTHER).map(({ name }) => name)
  const ofEach = (say: (product: Package) => string): string =>
    listInWords(onSale.map((product) => `${product.name} ${say(product)}`))
  return new Map([
    ...addOns
      .flatMap((addOn) => addOnEntries(addOn, outlook))
      .filter(([name]) => name !== 'lowest price'),
    ...packages.flatMap((product) => packageEntries(product, outlook)),
    ['lowest price', formatPrice(Math.min(...onSale.map(({ price }) => price)))],
    ['delivery range', formatDays(delivery) + caveat],
    ['price of each package', ofEach(({ price }) => `is ${formatPrice(price)}`)],
    [
      'delivery of each package',
      ofEach(({ deliveryDays }) => `takes ${formatDays(deliveryDays)}`) + caveat,
    ],
    [
      'revisions of each package',
      ofEach(({ revisions }) => `includes ${formatRevisions(revisions).toLowerCase()}`),
    ],
    ['currency', CURRENCIES[everything.currency].name],
    ['shipping time', exactDays(terms.shippingDays)],
    ['revision window', exactDays(terms.revisionWindowDays)],
    ['rights', RIGHTS_LABELS[terms.rights]],
    ['rights explained', RIGHTS_EXPLAINED[terms.rights]],
    ['genres', listInWords(genres)],
    ['brand name', brand.name],
    ['support address', brand.supportEmail],
  ])
}

export function mayHoldReference(text: string): boolean {
  return text.includes('{{') || text.includes('}}')
}

export function referenceProblem(text: string, references: References): string | null {
  const unknown = referencesIn(text).find((name) => !references.has(name) && !dayWanted(name))
  if (unknown && isOrderByName(unknown))
    return `Write the day as year, month and day, such as {{${orderByName('2027-02-14')}}}.`
  if (unknown !== undefined) {
    return `{{${unknown}}} is not a reference. Choose one from the list beside the form.`
  }
  return mayHoldReference(text.replace(REFERENCE, ''))
    ? 'A reference needs {{ before it and }} after it, and the same formatting throughout.'
    : null
}

export function fillReferences(text: string, references: References): string {
  return text.replace(REFERENCE, (whole, name: string) => {
    const value = references.get(tidyName(name))
    if (value === undefined) throw new PlainError(`a page or FAQ refers to ${whole}, which is gone`)
    return value
  })
}
