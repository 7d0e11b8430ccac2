import { formatDays } from '../../../cms/domain/catalogue/catalogue.ts'
import type { OrderTerms } from '../../../cms/domain/catalogue/quote.ts'
import { formatRange } from '../../../cms/domain/values/range.ts'

/** The range that an order's package or its rush delivery names: `3-5 days`. */
export function deliveryTime({ rush, deliveryHours: hours }: OrderTerms): string {
  return rush
    ? `${formatRange(hours)} hours`
    : formatDays({ min: hours.min / 24, max: hours.max / 24 })
}
