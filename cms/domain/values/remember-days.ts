const MOST_KEPT = 2000

type MomentOfDay = (day: string, timeZone: string) => number

/** Time zones are slow to work with, and hundreds of artists' dates fall on the same few days. */
export function rememberDays(momentOf: MomentOfDay): MomentOfDay {
  const known = new Map<string, number>()
  return (day, timeZone) => {
    const key = `${day} ${timeZone}`
    const moment = known.get(key) ?? momentOf(day, timeZone)
    if (known.size >= MOST_KEPT) known.clear()
    known.set(key, moment)
    return moment
  }
}
