import path from 'node:path'
import type { DeliveredSong } from '../../../domain/making/delivered-song.ts'
import type { Song } from '../../../payload-types.ts'
import { songTrack } from '../../giving/downloads/send-song.ts'

export function describeSong(song: Song): DeliveredSong {
  return {
    id: song.id,
    title: song.title ?? '',
    lyrics: song.lyrics || null,
    track: songTrack(song),
    originalFormat: song.mp3 ? path.extname(String(song.filename)).slice(1) : null,
  }
}
