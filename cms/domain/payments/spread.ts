/** Shares out whole cents in proportion to the weights, so that the parts add up to the whole. */
export function spread(whole: number, weights: number[]): number[] {
  const all = weights.reduce((sum, weight) => sum + weight, 0)
  let [weighed, given] = [0, 0]
  return weights.map((weight) => {
    weighed += weight
    const part = (all === 0 ? whole : Math.round((whole * weighed) / all)) - given
    given += part
    return part
  })
}
