/** One note of a pattern. Times are in sixteenths. */
export interface Stroke {
  symbol: string
  at: number
  length: number
}

export function readPattern(pattern: string, from = 0): Stroke[] {
  return [...pattern.replaceAll(' ', '').matchAll(/([^.-])-*/g)].map((match) => ({
    symbol: match[1] ?? '',
    at: from + match.index,
    length: match[0].length,
  }))
}
