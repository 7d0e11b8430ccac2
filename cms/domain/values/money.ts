/** Money is whole US cents everywhere. */
export const CURRENCY = 'usd'

/** `12,000`. The first use of `Intl` would hold up a phone for a tenth of a second. */
export function groupDigits(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** For totals and receipts: `$129.00`. */
export function formatMoney(cents: number): string {
  const size = Math.round(Math.abs(cents))
  const amount = `$${groupDigits(Math.floor(size / 100))}.${String(size % 100).padStart(2, '0')}`
  return cents < 0 ? `-${amount}` : amount
}

/** For price tags: `$129`, `$24.99`. */
export function formatPrice(cents: number): string {
  return formatMoney(cents).replace(/\.00$/, '')
}

/** Reads what a person types for an amount (`24.99`, `$1,200`, ` 5.5 `); null if it is not one. */
export function parseDollars(typed: string): number | null {
  const match = /^\$?\s*(\d{1,3}(?:,\d{3})+|\d+)?(?:\.(\d{0,2}))?$/.exec(typed.trim())
  if (!match || !(match[1] || match[2])) return null
  const [, whole = '0', fraction = ''] = match
  return Number(whole.replaceAll(',', '')) * 100 + Number(fraction.padEnd(2, '0'))
}

export function sumOf(entries: { amount: number }[]): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0)
}
