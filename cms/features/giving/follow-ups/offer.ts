import { eq, max } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mail_wordings, occasions, packages } from '../../../db-schema.ts'
import {
  type ReminderOffer,
  type ReminderWording,
  soundsLikeMemorial,
} from '../../../domain/giving/follow-ups.ts'
import { nextYearWording, weeksAhead } from '../../../domain/giving/next-year.ts'

export const UNFINISHED_WORDING: ReminderWording = {
  label: 'Remind me if I leave this order unfinished',
  promise: 'One email, about a day later, with a link back to your story.',
}

/** What staff have set, as far as follow-up mails go by it. */
export interface Policy {
  switchedOff: string[]
  quiet: string[]
  yearly: string[]
  /** How long before next year's date its reminder goes. */
  weeks: number
}

export async function readPolicy(req: PayloadRequest): Promise<Policy> {
  const off = await database(req)
    .select({ mail: mail_wordings.mail })
    .from(mail_wordings)
    .where(eq(mail_wordings.switchedOn, false))
  const all = await database(req)
    .select({ key: occasions.key, quiet: occasions.quiet, yearly: occasions.yearly })
    .from(occasions)
  const [slowest] = await database(req)
    .select({ days: max(packages.deliveryDays_max) })
    .from(packages)
    .where(eq(packages.active, true))
  const keysWith = (flag: 'quiet' | 'yearly'): string[] =>
    all.flatMap((row) => (row[flag] && row.key) || [])
  return {
    switchedOff: off.map(({ mail }) => mail),
    quiet: keysWith('quiet'),
    yearly: keysWith('yearly'),
    weeks: weeksAhead(Number(slowest?.days ?? 0)),
  }
}

/** A draft, an order or a checkout's brief. */
export interface AboutSong {
  occasion?: string | null
  occasionName?: string | null
  neededBy?: string | null
  theme?: { quiet: boolean }
}

export function isMemorial({ occasion, occasionName, theme }: AboutSong, policy: Policy): boolean {
  return (
    Boolean(theme?.quiet) ||
    policy.quiet.includes(occasion ?? '') ||
    soundsLikeMemorial(occasionName)
  )
}

/** A draft may hold a date that is half typed. */
function realDay(day?: string | null): string | null {
  return day && /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0 ? day : null
}

/** The boxes that may stand beside this song. The builder and the record both take their words from here. */
export function offerFor(song: AboutSong, policy: Policy, day = song.neededBy): ReminderOffer {
  if (isMemorial(song, policy)) return {}
  const offer: ReminderOffer = {}
  if (!policy.switchedOff.includes('unfinished-order'))
    offer['unfinished-order'] = UNFINISHED_WORDING
  if (!policy.switchedOff.includes('next-year') && policy.yearly.includes(song.occasion ?? ''))
    offer['next-year'] = nextYearWording(realDay(day), policy.weeks)
  return offer
}
