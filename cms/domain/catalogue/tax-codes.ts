/** Stripe's tax codes, which tell it what kind of thing a line is. */
export const TAX_CODES = {
  audio: 'txcd_10401100',
  service: 'txcd_20030000',
  goods: 'txcd_99999999',
  untaxed: 'txcd_00000000',
  tip: 'txcd_90020001',
}

/** What staff choose from. Any other code can be typed. */
export const TAX_CODE_LABELS: Record<string, string> = {
  [TAX_CODES.audio]: 'Music to download and keep',
  [TAX_CODES.service]: 'A service',
  [TAX_CODES.goods]: 'Something sent by post',
  [TAX_CODES.untaxed]: 'Not taxed',
}

export const BAD_TAX_CODE = 'A tax code is txcd_ and eight digits, such as txcd_10401100'

export function tidyTaxCode(typed: string): string {
  return typed.trim().toLowerCase()
}

export function isTaxCode(text: string): boolean {
  return /^txcd_\d{8}$/.test(text)
}

/** The codes that staff have chosen, by the key of each package and add-on. */
export type ChosenTaxCodes = Record<'packages' | 'addOns', Record<string, string | null>>

export function usualTaxCode(kind: string): string {
  if (kind === 'tip') return TAX_CODES.tip
  return kind === 'print' ? TAX_CODES.goods : TAX_CODES.audio
}

export interface TaxedLine {
  key: string
  kind: string
}

/**
 * A bigger package is taxed as that package. The artist's surcharge is more money for the same song,
 * so it is taxed as the package among the `others` that are paid for with it.
 */
export function taxCodeOf(line: TaxedLine, others: TaxedLine[], chosen: ChosenTaxCodes): string {
  const song = line.kind === 'artist' && others.find(({ kind }) => kind === 'package')
  const { key, kind } = song || line
  if (kind === 'tip' || kind === 'artist') return usualTaxCode(kind)
  return chosen[kind === 'package' ? 'packages' : 'addOns'][key] || usualTaxCode(kind)
}
