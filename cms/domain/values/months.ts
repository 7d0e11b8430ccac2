/** A month is written `2027-01`, which sorts. */
export function isMonth(text: unknown): text is string {
  return typeof text === 'string' && /^2\d{3}-(0[1-9]|1[0-2])$/.test(text)
}

export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01T00:00:00Z`)
  first.setUTCMonth(first.getUTCMonth() + count)
  return first.toISOString().slice(0, 7)
}

/** `January 2027` */
export function monthName(month: string): string {
  const options = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const
  return new Date(`${month}-01T00:00:00Z`).toLocaleString('en-US', options)
}
