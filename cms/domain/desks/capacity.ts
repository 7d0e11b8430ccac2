import { type Schedule, WEEK_MS } from '../artists/schedule.ts'
import { type Span, workingTime } from '../artists/working-time.ts'
import { OTHER } from '../catalogue/song-options.ts'

export const CAPACITY_WEEKS = 6

export interface WeekLoad {
  /** Songs that are due that week and not yet delivered. */
  promised: number
  /** Null while an artist without a weekly limit is at work. */
  capacity: number | null
}

/** The response of `GET /api/capacity`. Each list of loads has one for each of `weeks`. */
export interface CapacityChart {
  /** Plain dates in `timeZone`, from today on. */
  weeks: { from: string; to: string }[]
  timeZone: string
  total: WeekLoad[]
  genres: { key: string; name: string; artists: number; weeks: WeekLoad[] }[]
  /** Of those who take orders. */
  artistsWithoutLimit: number
}

/** An open order before its first delivery, or a held checkout. */
export interface PromisedSong {
  artistId: string | null
  genre: string
  dueAt: number
}

export function plays({ orderable, genres }: Schedule, genre?: string): boolean {
  return orderable && (!genre || genre === OTHER || genres.includes(genre))
}

/**
 * For one genre, or for the whole shop, in which each artist counts once. A genre gets only the
 * time that its artists' other songs leave. Whoever takes no new orders counts for those they have.
 */
export function weekLoad(
  schedules: Schedule[],
  due: PromisedSong[],
  week: Span,
  genre?: string,
): WeekLoad {
  const counts = (song: PromisedSong): boolean => !genre || song.genre === genre
  const byArtist = new Map<string | null, PromisedSong[]>(schedules.map(({ id }) => [id, []]))
  for (const song of due) byArtist.get(song.artistId)?.push(song)
  let capacity = 0
  for (const schedule of schedules) {
    const theirs = byArtist.get(schedule.id) ?? []
    const counted = theirs.filter(counts).length
    const atWork = workingTime(schedule.away, week) / WEEK_MS
    const all = atWork && atWork * (schedule.songsPerWeek ?? Infinity)
    const left = Math.max(0, all - (theirs.length - counted))
    capacity += plays(schedule, genre) ? left : Math.min(left, counted)
  }
  return {
    promised: due.filter(counts).length,
    capacity: capacity === Infinity ? null : Math.round(capacity),
  }
}

export function isOver({ promised, capacity }: WeekLoad): boolean {
  return capacity !== null && promised > capacity
}
