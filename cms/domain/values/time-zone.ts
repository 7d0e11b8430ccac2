import * as z from 'zod/mini'

export const BAD_TIME_ZONE = 'The time zone must be a name such as America/New_York.'

/** An offset such as +02:00 is no name, and PostgreSQL would read its sign the other way. */
export function isTimeZone(timeZone: string): boolean {
  try {
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}

export const timeZoneSchema = z.string(BAD_TIME_ZONE).check(z.refine(isTimeZone, BAD_TIME_ZONE))

/** Undefined where a browser does not know, which some say with a name that is none. */
export function deviceTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  return isTimeZone(timeZone) ? timeZone : undefined
}

/** `Los Angeles time` */
export function timeZoneLabel(timeZone: string): string {
  return timeZone === 'UTC' ? 'UTC' : `${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`
}
