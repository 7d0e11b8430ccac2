const CODES =
  'US AE AR AT AU BE BG BR CA CH CL CO CY CZ DE DK EE ES FI FR GB GR HK HR HU IE IL IN IS IT JP KR LT LU LV MT MX MY NL NO NZ PH PL PR PT RO SE SG SI SK TH TW ZA'

const names = new Intl.DisplayNames('en', { type: 'region' })

/** Where a shop can choose to send parcels. Stripe collects addresses in all of these. */
export const SHIPPING_COUNTRY_LABELS: Record<string, string> = Object.fromEntries(
  CODES.split(' ').map((code) => [code, names.of(code) ?? code]),
)

/** The names by their codes, of the catalogue's `shipsTo` and of the country that a parcel has now. */
export function countriesOf(shipsTo: string[], present?: string): Record<string, string> {
  const offered = Object.entries(SHIPPING_COUNTRY_LABELS).filter(([, name]) =>
    shipsTo.includes(name),
  )
  return {
    ...(present && { [present]: SHIPPING_COUNTRY_LABELS[present] ?? present }),
    ...Object.fromEntries(offered),
  }
}
