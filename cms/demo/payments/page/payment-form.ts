import type { Session, ShippingDetails } from '../records.ts'
import { findTestCard } from '../test-cards.ts'

export type Fields = Record<string, string | undefined>

const HOME_OF_CURRENCY: Fields = {
  gbp: 'GB',
  eur: 'DE',
  chf: 'CH',
  cad: 'CA',
  aud: 'AU',
  nzd: 'NZ',
}

/** The address is filled in already, so that a card alone is enough to pay. */
export function withDefaults(session: Session, typed: Fields): Fields {
  const { taxAddress } = session.hidden
  const countries = session.shipping_address_collection?.allowed_countries
  const country = taxAddress?.country ?? HOME_OF_CURRENCY[session.currency] ?? 'US'
  return {
    billingCountry: country,
    postalCode: countries ? undefined : taxAddress?.postal_code,
    shippingName: 'Test Customer',
    shippingLine1: '1 Example Street',
    shippingCity: 'Nashville',
    shippingState: 'TN',
    shippingPostalCode: taxAddress?.postal_code ?? '37203',
    shippingCountry:
      session.automatic_tax?.enabled && countries?.includes(country) ? country : countries?.[0],
    ...typed,
  }
}

function expiryProblem(typed: string): string | undefined {
  const [, month, year] = /^(0?[1-9]|1[0-2])\s*[/-]?\s*((?:20)?\d\d)$/.exec(typed) ?? []
  if (!month || !year) return 'Enter the expiry date as MM / YY.'
  const firstInvalidDay = Date.UTC(2000 + (Number(year) % 100), Number(month))
  return firstInvalidDay > Date.now() ? undefined : 'The expiry date is in the past.'
}

function cardProblems({ card = '', expiry = '', cvc = '', postalCode = '' }: Fields): Fields {
  return {
    card: findTestCard(card) ? undefined : 'Use one of the test cards listed on this page.',
    expiry: expiryProblem(expiry),
    cvc: /^\d{3}$/.test(cvc) ? undefined : 'Enter any three digits.',
    postalCode: /^[a-z\d][a-z\d -]{1,9}$/i.test(postalCode) ? undefined : 'Enter a postal code.',
  }
}

function addressProblems(fields: Fields, countries: string[]): Fields {
  return {
    shippingName: fields.shippingName ? undefined : 'Enter a name.',
    shippingLine1: fields.shippingLine1 ? undefined : 'Enter an address.',
    shippingCity: fields.shippingCity ? undefined : 'Enter a city.',
    shippingPostalCode: fields.shippingPostalCode ? undefined : 'Enter a ZIP code.',
    shippingCountry: countries.includes(fields.shippingCountry ?? '')
      ? undefined
      : 'Choose a country.',
  }
}

/** A message for each field that is wrong. */
export function formProblems(session: Session, fields: Fields): Fields {
  const countries = session.shipping_address_collection?.allowed_countries
  const problems = {
    ...(session.amount_total > 0 && cardProblems(fields)),
    ...(countries && addressProblems(fields, countries)),
  }
  return Object.fromEntries(Object.entries(problems).filter(([, message]) => message))
}

export function shippingDetails(session: Session, fields: Fields): ShippingDetails | null {
  if (!session.shipping_address_collection) return null
  return {
    name: fields.shippingName ?? '',
    address: {
      line1: fields.shippingLine1 ?? '',
      line2: fields.shippingLine2 || null,
      city: fields.shippingCity ?? '',
      state: fields.shippingState || null,
      postal_code: fields.shippingPostalCode ?? '',
      country: fields.shippingCountry ?? '',
    },
  }
}
