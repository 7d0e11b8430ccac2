import path from 'node:path'
import type { DeliveredSong } from '../../../domain/making/delivered-song.ts'
import type { Track } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Song } from '../../../payload-types.ts'

export function describeSong(song: Song): DeliveredSong {
  return {
    id: song.id,
    title: song.title ?? '',
    lyrics: song.lyrics || null,
    track: songTrack(song),
    originalFormat: song.mp3 ? path.extname(String(song.filename)).slice(1) : null,
  }
}

export function songTrack(song: Song): Track {
  return {
    // The song's id makes a player notice a replaced file.
    url: `/api/orders/${idOf(song.order)}/download?play=${song.id}`,
    seconds: song.seconds ?? 0,
    peaks: song.peaks ?? [],
  }
}

/** Where this very file is, whichever song the order has now. */
export function filePath(song: Song): string {
  return `/api/songs/${song.id}/download`
}

export function fileTrack(song: Song): Track {
  return { ...songTrack(song), url: `${filePath(song)}?play=1` }
}
