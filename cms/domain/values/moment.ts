type Moment = Date | string

// Without a time zone these use the device's, which suits a browser but never a built page.

function format(
  moment: Moment,
  timeZone: string | null | undefined,
  options: Intl.DateTimeFormatOptions,
): string {
  return new Date(moment).toLocaleString('en-US', { ...options, timeZone: timeZone ?? undefined })
}

/** `Jan 5, 2027, 3:20 PM`, and `PST` after it if a zone is given. */
export function formatMoment(moment: Moment, timeZone?: string | null): string {
  const day = { month: 'short', day: 'numeric', year: 'numeric' } as const
  const time = { hour: 'numeric', minute: '2-digit' } as const
  return format(moment, timeZone, { ...day, ...time, timeZoneName: timeZone ? 'short' : undefined })
}

/** `January 5, 2027` */
export function formatDate(moment: Moment, timeZone?: string | null): string {
  return format(moment, timeZone, { dateStyle: 'long' })
}

/** `Tuesday, January 5`: for a day that is close. */
export function formatDay(moment: Moment, timeZone?: string | null): string {
  return format(moment, timeZone, { weekday: 'long', month: 'long', day: 'numeric' })
}

/** `2027-01-05 15:20:00`, which sorts, and which spreadsheets read. Swedish writes it so. */
export function wallClock(moment: Moment, timeZone?: string | null): string {
  return new Date(moment).toLocaleString('sv', { timeZone: timeZone ?? undefined })
}

/** As `wallClock`, and many times faster for a long list. */
export function wallClocks(timeZone: string): (moment: Moment) => string {
  const clock = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium', timeZone })
  return (moment) => clock.format(new Date(moment))
}

/** `2027-01-05` */
export function plainDay(moment: Moment, timeZone?: string | null): string {
  return wallClock(moment, timeZone).slice(0, 10)
}
