import type { Dimension } from '../../../../domain/desks/visits.ts'

export const DIMENSION_NAMES: Record<Dimension, string> = {
  source: 'Source',
  campaign: 'Campaign',
  landing: 'Landing page',
  occasion: 'Occasion',
}

export function dayName(day: string, year?: 'numeric'): string {
  return new Date(day).toLocaleDateString('en-US', {
    month: 'short',
    day: 'numeric',
    year,
    timeZone: 'UTC',
  })
}

/** Null where it would mean nothing, as for orders whose visits were not counted. */
export function shareOf(part: number, whole: number): string | null {
  if (whole === 0 || part > whole) return null
  const percent = (100 * part) / whole
  if (percent > 0 && percent < 0.1) return '<0.1%'
  return `${Number(percent.toFixed(percent < 10 || percent > 99 ? 1 : 0))}%`
}
