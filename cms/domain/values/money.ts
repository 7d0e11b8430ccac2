// Money is whole cents everywhere.
import { currencyFacts } from './currencies.ts'
import { writtenCurrency } from './shop-currency.ts'

/** `12,000`. The first use of `Intl` would hold up a phone for a tenth of a second. */
export function groupDigits(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** For totals and receipts: `£129.00`. Give the currency of an order or a payment if you have one. */
export function formatMoney(cents: number, currency?: string | null): string {
  const size = Math.round(Math.abs(cents))
  const figure = `${groupDigits(Math.floor(size / 100))}.${String(size % 100).padStart(2, '0')}`
  return (cents < 0 ? '-' : '') + currencyFacts(currency ?? writtenCurrency()).symbol + figure
}

/** For price tags: `£129`, `£24.99`. */
export function formatPrice(cents: number, currency?: string | null): string {
  return formatMoney(cents, currency).replace(/\.00$/, '')
}

export function sumOf(entries: { amount: number }[]): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0)
}
