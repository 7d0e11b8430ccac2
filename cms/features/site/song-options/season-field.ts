import type { Field, GroupField } from 'payload'
import type { Season } from '../../../domain/catalogue/occasions.ts'
import type { Occasion } from '../../../payload-types.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'

/** A leap year, so that February 29 is a day. */
const dayIn = (month: number, day: number): Date => new Date(Date.UTC(2000, month - 1, day))

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1),
  label: dayIn(index + 1, 1).toLocaleString('en-US', { month: 'long', timeZone: 'UTC' }),
}))

function dayOfYear(month?: string | null, day?: number | null): string | null {
  if (!Number(month) || !day) return null
  const date = dayIn(Number(month), day)
  return date.getUTCDate() === day ? date.toISOString().slice(5, 10) : null
}

export function seasonOf(typed: Occasion['season']): Season | null {
  const from = dayOfYear(typed?.fromMonth, typed?.fromDay)
  const to = dayOfYear(typed?.toMonth, typed?.toDay)
  return from && to ? { from, to } : null
}

const end = (name: string, label: string): Field => ({
  type: 'row',
  fields: [
    {
      name: `${name}Month`,
      label,
      type: 'select',
      options: MONTHS,
      admin: { placeholder: 'Month' },
    },
    wholeNumberField({ name: `${name}Day`, label: 'Day', range: [1, 31], optional: true }),
  ],
})

export const seasonField: GroupField = {
  name: 'season',
  type: 'group',
  admin: {
    hideGutter: true,
    disableListColumn: true,
    description:
      'Every year between these days, it comes first in the order form and on the tiles. For the rest of the year it is on sale in its usual place.',
  },
  validate: (typed) =>
    !Object.values(typed ?? {}).some(Boolean) ||
    seasonOf(typed as Occasion['season']) !== null ||
    'A season needs a first and a last day that are in the calendar. Empty all four boxes to have none.',
  fields: [end('from', 'From'), end('to', 'Until')],
}
