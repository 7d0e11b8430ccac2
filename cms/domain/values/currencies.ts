interface CurrencyFacts {
  /** Stands before the figure. */
  symbol: string
  name: string
  unit: string
  /** The smallest payment that Stripe takes, in cents. */
  minimum: number
}

/** By Stripe's code. Each has a hundred cents, which all arithmetic in the shop relies on. */
export const CURRENCIES = {
  usd: { symbol: '$', name: 'US dollars', unit: 'dollars', minimum: 50 },
  eur: { symbol: '€', name: 'euros', unit: 'euros', minimum: 50 },
  gbp: { symbol: '£', name: 'pounds sterling', unit: 'pounds', minimum: 30 },
  cad: { symbol: 'CA$', name: 'Canadian dollars', unit: 'dollars', minimum: 50 },
  aud: { symbol: 'A$', name: 'Australian dollars', unit: 'dollars', minimum: 50 },
  nzd: { symbol: 'NZ$', name: 'New Zealand dollars', unit: 'dollars', minimum: 50 },
  chf: { symbol: 'CHF\u00a0', name: 'Swiss francs', unit: 'francs', minimum: 50 },
} satisfies Record<string, CurrencyFacts>

export type Currency = keyof typeof CURRENCIES

/** Of a new shop, and of everything from before a shop could choose. */
export const DEFAULT_CURRENCY = 'usd'

/** Stripe may name a currency that no shop can choose, which is then written by its code. */
export function currencyFacts(code: string): CurrencyFacts {
  const name = code.toUpperCase()
  return CURRENCIES[code as Currency] ?? { symbol: `${name} `, name, unit: name, minimum: 50 }
}
