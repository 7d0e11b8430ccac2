import { addDays } from '../../../domain/values/plain-days.ts'

/** Days in a row, as their first and last. */
export function runsOf(days: string[]): [string, string][] {
  const runs: [string, string][] = []
  for (const day of days) {
    const last = runs.at(-1)
    if (last && addDays(last[1], 1) === day) last[1] = day
    else runs.push([day, day])
  }
  return runs
}
