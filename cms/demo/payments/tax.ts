import * as z from 'zod'
import { TAX_CODES } from '../../domain/catalogue/tax-codes.ts'
import {
  newRecord,
  type LineItem,
  type TaxAddress,
  type TaxRegistration,
  type TaxSettings,
} from './records.ts'
import { Refusal } from './refusal.ts'
import type { Store } from './store.ts'

/** A few of Stripe's several hundred. */
export const KNOWN_TAX_CODES: Record<string, string> = {
  [TAX_CODES.audio]: 'Digital Audio Works - downloaded - non subscription - with permanent rights',
  [TAX_CODES.service]: 'General - Services',
  [TAX_CODES.goods]: 'General - Tangible Goods',
  [TAX_CODES.untaxed]: 'Nontaxable',
  [TAX_CODES.tip]: 'Optional Gratuity',
  txcd_10000000: 'General - Electronically Supplied Services',
}

/** A buyer may also live in the last two, where a demo shop is not registered. */
export const BILLING_COUNTRIES = ['US', 'GB', 'DE', 'IE', 'CH', 'CA', 'AU', 'NZ', 'FR', 'JP']

/** By the first three digits of a ZIP code. Other states are not simulated. */
const STATES = { NY: [100, 149], TN: [370, 385], TX: [750, 799], CA: [900, 961] } as const

const registrationSchema = z.strictObject({
  country: z.string().regex(/^[A-Z]{2}$/),
  state: z.enum(['NY', 'TN', 'TX', 'CA']).optional(),
  percent: z.number().min(0).max(100),
})

/** What is left out is as a demo shop starts. */
export const taxSetupSchema = z.strictObject({
  status: z.enum(['active', 'pending']).default('active'),
  registrations: z.array(registrationSchema).default([
    { country: 'GB', percent: 20 },
    { country: 'DE', percent: 19 },
    { country: 'IE', percent: 23 },
    { country: 'CH', percent: 8.1 },
    { country: 'CA', percent: 5 },
    { country: 'AU', percent: 10 },
    { country: 'NZ', percent: 15 },
    { country: 'US', state: 'NY', percent: 8.875 },
    { country: 'US', state: 'TN', percent: 9.75 },
  ]),
})

/** What an owner does in Stripe's dashboard. Earlier registrations expire. */
export function setUpTax(store: Store, given: z.output<typeof taxSetupSchema>): TaxSettings {
  for (const earlier of store.all('tax.registration')) {
    if (earlier.status === 'active') store.save(earlier, { status: 'expired' })
  }
  for (const { country, state, percent } of given.registrations) {
    const options = state ? { type: 'state_sales_tax', state } : { type: 'standard' }
    store.save<TaxRegistration>({
      ...newRecord('tax.registration', 'taxreg'),
      country,
      country_options: { [country.toLowerCase()]: options },
      status: 'active',
      hidden: { percent },
    })
  }
  const isActive = given.status === 'active'
  return store.save<TaxSettings>({
    ...newRecord('tax.settings', 'tax'),
    id: 'tax_settings',
    status: given.status,
    status_details: isActive ? { active: {} } : { pending: { missing_fields: ['head_office'] } },
    head_office: isActive ? { address: { country: 'US' } } : null,
    defaults: { provider: 'stripe', tax_behavior: null, tax_code: null },
  })
}

export function taxSettings(store: Store): TaxSettings {
  return store.get('tax.settings', 'tax_settings') ?? setUpTax(store, taxSetupSchema.parse({}))
}

export function requireKnownCode(code: string | undefined, param: string): void {
  if (!code || code in KNOWN_TAX_CODES) return
  throw new Refusal(`Invalid tax code: '${code}'`, { param })
}

/** The account has no defaults, so every line must bring its own code and behaviour. */
export function requireTaxable(store: Store, items: LineItem[]): void {
  if (taxSettings(store).status === 'pending') {
    throw new Refusal(
      'You must have a valid head office address to enable automatic tax calculation.',
      { code: 'stripe_tax_inactive' },
    )
  }
  for (const [index, { price, hidden }] of items.entries()) {
    const lacking = price.tax_behavior === 'unspecified' ? 'tax_behavior' : 'tax_code'
    if (lacking === 'tax_code' && hidden?.taxCode) continue
    throw new Refusal(`Automatic tax needs a ${lacking} on every line item.`, {
      param: `line_items[${index}]`,
    })
  }
}

function stateOf({ country, postal_code }: TaxAddress): string | undefined {
  if (country !== 'US') return undefined
  const area = Number(postal_code.slice(0, 3))
  return Object.entries(STATES).find(([, [from, to]]) => area >= from && area <= to)?.[0]
}

function registrationFor(store: Store, address: TaxAddress): TaxRegistration | undefined {
  return store
    .all('tax.registration')
    .find(
      ({ status, country, country_options: options }) =>
        status === 'active' &&
        country === address.country &&
        options.us?.state === stateOf(address),
    )
}

/** The tax on what is left of a line after its discount. */
export function taxOn(
  store: Store,
  item: LineItem,
  address: TaxAddress,
): NonNullable<LineItem['taxes']>[number] {
  const registration = registrationFor(store, address)
  const isExempt = [TAX_CODES.untaxed, TAX_CODES.tip].includes(item.hidden?.taxCode ?? '')
  const percentage = isExempt ? 0 : (registration?.hidden.percent ?? 0)
  const inclusive = item.price.tax_behavior === 'inclusive'
  const charged = item.amount_subtotal - item.amount_discount
  const amount = Math.round((charged * percentage) / (inclusive ? 100 + percentage : 100))
  const reason = isExempt ? 'not_subject_to_tax' : 'standard_rated'
  return {
    amount,
    taxable_amount: percentage && charged - (inclusive ? amount : 0),
    taxability_reason: registration ? reason : 'not_collecting',
    rate: { percentage, inclusive, country: address.country },
  }
}
