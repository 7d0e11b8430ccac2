import { afterWorking, type Span, workingTime } from './working-time.ts'

export const WEEK_MS = 7 * 24 * 3_600_000

/**
 * A date beyond the package's range and the first week is given this much later than the song is
 * planned for. In a full shop, that is the room in which a declined order finds another artist.
 */
export const SPARE_MS = 2 * 24 * 3_600_000

/** A song that is still to be made: an open order before its first delivery, or a held checkout. */
export interface Work {
  /** When the artist must have it done. */
  dueAt: number
  /** When it reached this artist. Null for a checkout that is not paid yet. */
  since: number | null
  /** Its date is beyond the package's range, so a new sale leaves it `SPARE_MS`. */
  hasSpare: boolean
}

/** An artist makes songs one after another at their stated rate, the earliest due first. */
export interface Schedule<Song extends Work = Work> {
  id: string
  rating: number | null
  genres: string[]
  languages: string[]
  /** Published, available, and not kept waiting by the artist terms: a buyer may choose them. */
  orderable: boolean
  /** Only an artist who can answer an offer is matched. */
  hasLogin: boolean
  /** Null is no limit. */
  queueLimit: number | null
  /** Open orders, revisions among them, and held checkouts. */
  queued: number
  /** Null is no limit, and then `work` and `lastDeliveredAt` are not needed. */
  songsPerWeek: number | null
  away: Span[]
  work: Song[]
  /** Of their latest first delivery. */
  lastDeliveredAt: number | null
  lastOfferedAt: number | null
}

function songLength({ songsPerWeek }: Schedule): number {
  return songsPerWeek === null ? 0 : Math.floor(WEEK_MS / songsPerWeek)
}

function inTurn<Song extends Work>(work: Song[]): Song[] {
  return work.toSorted((one, other) => one.dueAt - other.dueAt)
}

/** When the first `count` songs are done. The one in hand is as far on as its time has allowed. */
function doneWith(schedule: Schedule, [inHand]: Work[], now: number): (count: number) => number {
  const length = songLength(schedule)
  const begun = Math.max(inHand?.since ?? now, schedule.lastDeliveredAt ?? 0)
  const progress = Math.min(length, workingTime(schedule.away, { from: begun, until: now }))
  return (count) => afterWorking(schedule.away, now, count * length - progress)
}

/** Each song with the moment when it should be done, in that order. */
export function planOf<Song extends Work>(
  schedule: Schedule<Song>,
  now: number,
): { song: Song; doneAt: number }[] {
  const queue = inTurn(schedule.work)
  const done = doneWith(schedule, queue, now)
  return queue.map((song, index) => ({ song, doneAt: done(index + 1) }))
}

/** The songs that the artist will not finish in time at their stated rate. */
export function songsAtRisk<Song extends Work>(schedule: Schedule<Song>, now: number): Song[] {
  return planOf(schedule, now)
    .filter(({ song, doneAt }) => doneAt > song.dueAt)
    .map(({ song }) => song)
}

/**
 * The earliest that one more song can be done without making another late. A new sale keeps the
 * others' spare time, and an order that is already promised may use it.
 */
export function soonestFinish(schedule: Schedule, now: number, spare: 'keep' | 'use'): number {
  const queue = inTurn(schedule.work)
  const done = doneWith(schedule, queue, now)
  const deadline = ({ dueAt, hasSpare }: Work): number =>
    hasSpare && spare === 'keep' ? dueAt - SPARE_MS : dueAt
  const ahead = queue.findLastIndex((song, index) => done(index + 2) > deadline(song)) + 1
  return Math.max(done(ahead + 1), afterWorking(schedule.away, now, songLength(schedule)))
}

/** Whether one more song with this due date would make another late that is not late already. */
export function displacesWork(schedule: Schedule, dueAt: number, now: number): boolean {
  const atRisk = new Set(songsAtRisk(schedule, now))
  const added = { dueAt, since: now, hasSpare: false }
  return songsAtRisk({ ...schedule, work: [...schedule.work, added] }, now).some(
    (song) => song !== added && !atRisk.has(song),
  )
}

export function hasQueueRoom({ queueLimit, queued }: Schedule): boolean {
  return queueLimit === null || queued < queueLimit
}
