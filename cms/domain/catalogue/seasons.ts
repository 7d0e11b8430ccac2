import { plainDay } from '../values/moment.ts'
import type { Occasion, Season } from './occasions.ts'

function includes({ from, to }: Season, day: string): boolean {
  return from <= to ? from <= day && day <= to : from <= day || day <= to
}

/** Puts the occasions that are in season first. None is hidden out of season. */
export function asOfToday<Lists extends { occasions: Occasion[] }>(
  lists: Lists,
  timeZone: string | null,
  now = new Date(),
): Lists {
  const day = plainDay(now, timeZone || 'UTC').slice(5)
  const occasions = lists.occasions
    .map((row) => ({ ...row, inSeason: row.season !== null && includes(row.season, day) }))
    .sort((one, other) => Number(other.inSeason) - Number(one.inSeason))
  return { ...lists, occasions }
}
