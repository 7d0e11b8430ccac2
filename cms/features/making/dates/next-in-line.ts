import type { Schedule } from '../../../domain/artists/schedule.ts'
import type { SongSought } from './song-sought.ts'

// Reading hundreds of artists for each sale would halve a busy shop's rate. So one reading also
// names who comes after the first. Only ids are kept, and each is read afresh when it is their turn.

/** With fewer artists who have room, every sale reads them all. */
const MANY_ARTISTS = 20
const LINE_LENGTH = 50
const KEPT_MS = 10_000

const lines = new Map<string, { ids: string[]; until: number }>()

const styleOf = ({ genre, language }: SongSought): string => `${genre} ${language ?? ''}`

/** `ranked` starts with the artist who has just been chosen. */
export function rememberLine(song: SongSought, ranked: Schedule[]): void {
  const length = Math.min(LINE_LENGTH, Math.floor(ranked.length / 2))
  const next = ranked.length < MANY_ARTISTS ? [] : ranked.slice(1, length + 1)
  lines.set(styleOf(song), { ids: next.map(({ id }) => id), until: Date.now() + KEPT_MS })
}

export function takeNextInLine(song: SongSought): string | undefined {
  const line = lines.get(styleOf(song))
  return line && line.until > Date.now() ? line.ids.shift() : undefined
}
