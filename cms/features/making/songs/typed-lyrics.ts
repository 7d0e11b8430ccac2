import type { CollectionBeforeChangeHook } from 'payload'
import { type Lyrics, readLyrics } from '../../../domain/making/lrc.ts'
import { rewordLines } from '../../../domain/making/timed-lyrics.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Song } from '../../../payload-types.ts'

/** Refuses LRC that is unfinished, or that does not fit a recording of this length. */
export function requireLyrics(typed: string, seconds?: number | null): Lyrics {
  const read = readLyrics(typed, seconds ?? undefined)
  if ('problem' in read) throw new Refusal(400, read.problem, { field: 'lyrics' })
  return read
}

/** An admin corrects a song's lyrics. Words that were not touched are never read as LRC. */
export const keepTimesWithWords: CollectionBeforeChangeHook<Song> = ({
  data,
  originalDoc: song,
}) => {
  const typed = data.lyrics === null ? '' : data.lyrics
  if (!song?.id || typeof typed !== 'string' || typed === (song.lyrics ?? '')) return data
  const read = requireLyrics(typed, song.seconds)
  const lines =
    read.lines.length > 0
      ? read.lines
      : rewordLines(song.lines ?? [], song.lyrics ?? '', read.lyrics)
  return { ...data, lyrics: data.lyrics && read.lyrics, lines: song.kind === 'song' ? lines : [] }
}
