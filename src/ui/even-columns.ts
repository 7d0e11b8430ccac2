/** The fewest columns, up to `most`, that need no more rows than `most` would: 5 cards go 3 and 2. */
export function evenColumns(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most))
}
