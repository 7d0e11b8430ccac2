import { endOfDay } from '../values/end-of-day.ts'
import { plainDay } from '../values/moment.ts'
import { rememberDays } from '../values/remember-days.ts'
import { inOfferOrder, type SongWanted, suits } from './rank-artists.ts'
import { hasQueueRoom, type Schedule, soonestFinish, SPARE_MS, WEEK_MS } from './schedule.ts'
import { afterWorking } from './working-time.ts'

const HOUR_MS = 3_600_000
const endOf = rememberDays((day, timeZone) => endOfDay(day, timeZone).getTime())

export interface Wish extends SongWanted {
  rush: boolean
  /** The artist whom the buyer chose. Without one, the shop matches. */
  artistId?: string | null
  /** How long the buyer may keep the artist waiting, as when they read the lyrics first. */
  waitHours?: number
  /** A later date that the buyer asked for. */
  notBefore?: number | null
  /** The shop's. A date beyond the package's range is the end of a day there. */
  timeZone: string
}

export interface KeptDate {
  dueAt: number
  /** The package's range cannot be kept. Waiting and `notBefore` alone do not make it later. */
  later: boolean
  /** Who can keep the date, in the order in which they should be asked. */
  artists: Schedule[]
}

/**
 * `nobody`: no artist suits the song, or the chosen one cannot be ordered. `full`: all who do are
 * at their queue limit. `rush`: none of them can be quick enough.
 */
export interface NoDate {
  refusal: 'nobody' | 'full' | 'rush'
}

/** Within the first week there is none, or a dearer package could come after a cheaper one. */
function withSpare(finish: number, now: number): number {
  return finish <= now + WEEK_MS ? finish : finish + SPARE_MS
}

/** The earliest date that can be kept, given the work that is already promised. */
export function earliestDate(schedules: Schedule[], wish: Wish, now: number): KeptDate | NoDate {
  const suited = schedules.filter((schedule) =>
    wish.artistId ? schedule.id === wish.artistId && schedule.orderable : suits(schedule, wish),
  )
  if (suited.length === 0) return { refusal: 'nobody' }

  const { min, max } = wish.deliveryHours
  const usual = now + max * HOUR_MS
  const dates = inOfferOrder(suited.filter(hasQueueRoom), now).map((schedule) => {
    // However quick the artist, the lower end of the range must pass while they are not away.
    const least = afterWorking(schedule.away, now, min * HOUR_MS)
    const finish = Math.max(least, soonestFinish(schedule, now, 'keep'))
    return { schedule, at: finish <= usual ? usual : withSpare(finish, now) }
  })
  if (dates.length === 0) return { refusal: 'full' }

  const soonest = Math.min(...dates.map(({ at }) => at))
  const later = soonest > usual
  if (later && wish.rush) return { refusal: 'rush' }

  const wait = (wish.waitHours ?? 0) * HOUR_MS
  const earliest = later
    ? endOf(plainDay(new Date(soonest + wait), wish.timeZone), wish.timeZone)
    : soonest + wait
  const dueAt = Math.max(earliest, wish.notBefore ?? 0)
  const artists = dates.filter(({ at }) => at + wait <= dueAt).map(({ schedule }) => schedule)
  return { dueAt, later, artists }
}
