/** Money is whole US cents everywhere. */
export const CURRENCY = 'usd'

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: CURRENCY })

/** For totals and receipts: `$129.00`. */
export function formatMoney(cents: number): string {
  return dollars.format(cents / 100)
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
