import type { PayloadRequest } from 'payload'
import { SONG_STATE_LABELS } from '../../../domain/making/song-states.ts'
import {
  fitLines,
  fitLrc,
  type NewTiming,
  type SongTiming,
} from '../../../domain/making/song-timing.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { isSame } from '../../../domain/values/is-same.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { type Maker, makerOf } from '../../orders/record/order-access.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { fileTrack } from './describe-song.ts'
import { markSong, readSong, songsOf, withLockedSong } from './song-store.ts'

/** A file that an admin uploaded is the order's artist's to time. Another artist's is not. */
export function isArtistsToTime(order: Order, song: Song): boolean {
  const isOwn = song.artist ? idOf(song.artist) === idOf(order.artist) : song.state === 'delivered'
  return Boolean(order.acceptedAt) && isOwn
}

export function objectionToTiming(order: Order, { kind, state, lyrics }: Song): string | null {
  if (order.status === 'cancelled') return `Order ${order.number} is cancelled.`
  if (kind !== 'song') return 'An instrumental has no lyrics to time.'
  if (state !== 'waiting' && state !== 'delivered')
    return `This recording was ${SONG_STATE_LABELS[state].toLowerCase()}, so its lyrics can no longer be timed.`
  return lyrics ? null : 'This song has no lyrics yet. An admin adds them under Songs.'
}

function timerOf(req: PayloadRequest, order: Order, song: Song): Maker {
  const actor = makerOf(req, order)
  if (actor === 'artist' && !isArtistsToTime(order, song)) throw new Refusal(404, 'Song not found')
  const objection = objectionToTiming(order, song)
  if (objection) throw new Refusal(409, objection, { code: 'closed' })
  return actor
}

function recordingOf({ lyrics, seconds }: Song): { lyrics: string; seconds: number } {
  return { lyrics: lyrics ?? '', seconds: seconds ?? Infinity }
}

export async function readTiming(req: PayloadRequest, id: string): Promise<SongTiming> {
  const song = await readSong(req, id)
  const order = await readOrder(req, idOf(song.order))
  timerOf(req, order, song)
  const earlier = (await songsOf(req, order)).findLast(
    ({ createdAt, state, lines }) =>
      createdAt < song.createdAt && state !== 'withdrawn' && lines?.length,
  )
  const offered = fitLines(earlier?.lines ?? [], recordingOf(song))
  const delivered = idOf(order.song) === id ? 'current' : 'earlier'
  return {
    id,
    orderId: order.id,
    title: song.title ?? '',
    lyrics: song.lyrics ?? '',
    lines: song.lines ?? [],
    track: fileTrack(song),
    standing: song.state === 'waiting' ? 'waiting' : delivered,
    earlierLines: 'lines' in offered ? offered.lines : [],
  }
}

/** Sets, corrects or removes one recording's times. It makes no version, mail or move. */
export function saveTiming(outer: PayloadRequest, id: string, timing: NewTiming): Promise<void> {
  return withLockedSong(outer, id, async (req, order, song) => {
    const actor = timerOf(req, order, song)
    const fitted = timing.lines
      ? fitLines(timing.lines, recordingOf(song))
      : fitLrc(timing.lyrics ?? '', recordingOf(song))
    if ('problem' in fitted)
      throw new Refusal(400, fitted.problem, { field: timing.lines ? 'lines' : 'lyrics' })
    const before = song.lines ?? []
    if (isSame(fitted.lines, before)) return
    const explain = (): string =>
      'Meanwhile the timing was changed somewhere else. If you save again, yours replaces that.'
    refuseStale(timing.seen, { lines: before }, { explain })

    await markSong(req, order, id, fitted)
    const saved = before.length > 0 ? 'Timing of the lyrics corrected' : 'Lyrics timed'
    const summary = fitted.lines.length > 0 ? saved : 'Timing of the lyrics removed'
    await addToHistory(req, order, { type: 'timing', summary, actor, internal: true })
    if (actor === 'admin')
      await recordAudit(req, 'song.timing', `${summary}: order ${order.number}`)
  })
}
