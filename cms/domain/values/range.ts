export interface Range {
  min: number
  max: number
}

export function formatRange({ min, max }: Range): string {
  return min === max ? String(max) : `${min}-${max}`
}
