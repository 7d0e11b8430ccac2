import type { PayloadRequest } from 'payload'
import { SONG_LIMITS } from '../../../domain/files/uploads.ts'
import type { KeptDetails } from '../../../domain/making/kept-details.ts'
import { approvedLyrics } from '../../../domain/making/lyrics.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, Song } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { readRounds } from '../lyrics/round-store.ts'
import { currentSong, markSong, songsOf } from './song-store.ts'

const DETAILS = ['title', 'lyrics', 'aiUse'] as const

function blankDetails(order: Order): KeptDetails {
  const title = [...workingTitle(order)].slice(0, SONG_LIMITS.title).join('')
  return { title, lyrics: null, aiUse: null }
}

/** What a new file of this kind takes over from the order's present song, unless it says otherwise. */
export async function detailsToKeep(
  req: PayloadRequest,
  order: Order,
  kind: Song['kind'],
): Promise<KeptDetails | null> {
  const song = await currentSong(req, order)
  if (!song) return null
  const { title, lyrics, aiUse } = song
  if (kind === 'instrumental') return { title }
  // One artist's declaration says nothing of a recording by the artist who took over.
  const takenOver = order.acceptedAt && order.acceptedAt > (song.deliveredAt ?? song.createdAt)
  const byAnother = song.artist ? idOf(song.artist) !== idOf(order.artist) : takenOver
  return { title, lyrics, aiUse: byAnother && order.status !== 'completed' ? null : aiUse }
}

/** The details of a new file: as typed, or else as they were. A first song has the approved lyrics. */
export async function detailsFor(
  req: PayloadRequest,
  order: Order,
  typed: KeptDetails & Pick<Song, 'kind'>,
): Promise<KeptDetails & Pick<Song, 'keptDetails'>> {
  const kept = await detailsToKeep(req, order, typed.kind)
  const approved = typed.kind === 'song' ? approvedLyrics(await readRounds(req, order)) : null
  return {
    title: typed.title || kept?.title || blankDetails(order).title,
    lyrics: typed.lyrics || (kept ? kept.lyrics : approved?.text),
    aiUse: typed.aiUse ?? kept?.aiUse,
    keptDetails: DETAILS.filter((name) => !typed[name] && kept?.[name]),
  }
}

/**
 * A wrong file's title and lyrics may be another family's, so later files lose what they took over
 * from it. They fall back on the version before it, and timed lines go with their words.
 */
export async function dropKeptDetails(
  req: PayloadRequest,
  order: LockedOrder,
  wrong: Song,
  before: Song | undefined,
): Promise<void> {
  const fallback = before ?? blankDetails(order)
  for (const song of await songsOf(req, order)) {
    const taken = song.keptDetails?.filter((name) => song[name] === wrong[name])
    if (song.createdAt <= wrong.createdAt || !taken?.length) continue
    const changes = Object.fromEntries(taken.map((name) => [name, fallback[name]]))
    await markSong(req, order, song.id, {
      ...changes,
      ...(taken.includes('lyrics') && { lines: [] }),
    })
  }
}
