import { currencyFacts } from './currencies.ts'
import { formatMoney } from './money.ts'
import { shopCurrency, writtenCurrency } from './shop-currency.ts'

export type TypedAmount = { cents: number } | { problem: string }

/** A sign or code before or after the figure. */
const PARTS = /^(Fr\.|[\p{L}\p{Sc}]*)\s*([\d.,'’ ]+?)\s*([\p{L}\p{Sc}]*|Fr\.)$/u
/** Whole units, in threes if one mark groups them, and cents after a different mark. */
const FIGURE = /^(\d*|[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2\d)[.,](\d{0,2}))?$/
const UNGROUPED = /^(\d*)()(?:[.,](\d{0,2}))?$/
/** A thousand to some people, and one to others. */
const AMBIGUOUS = /^([1-9]\d{0,2})[.,](\d{3})$/

/** The label of a field for an amount. */
export function amountLabel(currency?: string | null): string {
  return `Amount in ${currencyFacts(currency ?? writtenCurrency()).unit}`
}

/** The heading of a column of amounts in a CSV file: `Paid (GBP)`. */
export function amountHeading(label: string): string {
  return `${label} (${shopCurrency().toUpperCase()})`
}

function isSignOf(typed: string, currency: string): boolean {
  const { symbol, unit } = currencyFacts(currency)
  const signs = ['', currency, symbol.trim(), symbol.replace(/\w+/, '').trim(), unit]
  if (currency === 'chf') signs.push('fr', 'fr.')
  return signs.some((sign) => sign.toLowerCase() === typed.toLowerCase())
}

function question(units: string, rest: string, currency: string): string {
  const large = Number(units + rest)
  const small = Math.round(large / 10)
  const ask = `Do you mean ${formatMoney(large * 100, currency)} or ${formatMoney(small, currency)}?`
  return `${ask} Type ${large} or ${(small / 100).toFixed(2)}`
}

/** Reads what a person types for an amount: `6.95`, `6,95`, `£1,200.50` or `1.200,50 €`. */
export function readAmount(typed: string, given?: string | null): TypedAmount {
  const currency = given ?? shopCurrency()
  const { name, unit } = currencyFacts(currency)
  const [, before = '', figure = '', after = ''] = PARTS.exec(typed.normalize('NFKC').trim()) ?? []
  const [, units, , cents = ''] = UNGROUPED.exec(figure) ?? FIGURE.exec(figure) ?? []
  if (units === undefined || !(units || cents))
    return { problem: `Enter an amount in ${unit}, such as 24.99` }
  if (!isSignOf(before, currency) || !isSignOf(after, currency))
    return { problem: `Enter an amount in ${name}, such as 24.99` }

  const [, head, tail] = AMBIGUOUS.exec(figure) ?? []
  if (head && tail) return { problem: question(head, tail, currency) }
  return { cents: Number(units.replace(/\D/g, '')) * 100 + Number(cents.padEnd(2, '0')) }
}
