const WEEK_HOURS = 7 * 24

function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`
}

/** What a number of songs a week does to the dates that are promised. It takes what is being typed. */
export function explainRate(typed: string | number | null, rushHours: number | null): string {
  const rate = Number(typed)
  const leastForRush = rushHours && Math.ceil(WEEK_HOURS / rushHours)
  if (!Number.isInteger(rate) || rate < 1) {
    const rush = leastForRush ? ` Rush orders need at least ${leastForRush} a week.` : ''
    return `Left empty, there is no limit, so dates are promised however many songs are waiting.${rush}`
  }
  const hours = WEEK_HOURS / rate
  const each =
    hours > 48 ? counted(Math.round(hours / 12) / 2, 'day') : counted(Math.ceil(hours), 'hour')
  const pace = `Dates allow about ${each} for each song, weekends included.`
  if (!leastForRush) return pace
  return rate < leastForRush
    ? `${pace} That is too few for rush orders, which need at least ${leastForRush} a week.`
    : `${pace} That is enough for rush orders, when the queue has room.`
}

export function riskWarning(orders: number): string {
  return `With these songs a week and this time away, ${counted(orders, 'promised order')} would be late.`
}
