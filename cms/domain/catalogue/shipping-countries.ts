const CODES =
  'US AE AR AT AU BE BG BR CA CH CL CO CY CZ DE DK EE ES FI FR GB GR HK HR HU IE IL IN IS IT JP KR LT LU LV MT MX MY NL NO NZ PH PL PR PT RO SE SG SI SK TH TW ZA'

const names = new Intl.DisplayNames('en', { type: 'region' })

/** Where a shop can choose to send parcels. Stripe collects addresses in all of these. */
export const SHIPPING_COUNTRY_LABELS: Record<string, string> = Object.fromEntries(
  CODES.split(' ').map((code) => [code, names.of(code) ?? code]),
)
