import { addDays } from '../values/plain-days.ts'
import { rememberDays } from '../values/remember-days.ts'
import { momentAt } from '../values/wall-clock.ts'
import type { DaysAway } from './time-away.ts'
import type { Span } from './working-time.ts'

const startOf = rememberDays((day, timeZone) => Date.parse(momentAt(day, '00:00', timeZone) ?? day))

/** From the start of the first day to the end of the last, on the clocks of that zone. */
export function spanOfDays({ from, to }: DaysAway, timeZone: string): Span {
  return { from: startOf(from, timeZone), until: startOf(addDays(to, 1), timeZone) }
}
