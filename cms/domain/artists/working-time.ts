/** Moments here are milliseconds since 1970. */
export interface Span {
  from: number
  until: number
}

/** The parts of the time from `start` on that are not away, in order. The last has no end. */
function workingSpans(away: Span[], start: number): Span[] {
  const spans: Span[] = []
  let from = start
  for (const gap of away.toSorted((one, other) => one.from - other.from)) {
    if (gap.from > from) spans.push({ from, until: gap.from })
    from = Math.max(from, gap.until)
  }
  return [...spans, { from, until: Infinity }]
}

/** How much of a span is not away. */
export function workingTime(away: Span[], { from, until }: Span): number {
  return workingSpans(away, from).reduce(
    (sum, span) => sum + Math.max(0, Math.min(span.until, until) - span.from),
    0,
  )
}

/** When work that begins at `start` and takes `length` is done. It rests during time away. */
export function afterWorking(away: Span[], start: number, length: number): number {
  let left = length
  for (const { from, until } of workingSpans(away, start)) {
    if (from + left <= until) return from + left
    left -= until - from
  }
  return Infinity
}

export function isAway(away: Span[], moment: number): boolean {
  return away.some(({ from, until }) => from <= moment && moment < until)
}
