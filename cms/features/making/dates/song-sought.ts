import { isDeepStrictEqual } from 'node:util'
import type { Wish } from '../../../domain/artists/earliest-date.ts'
import { lyricsWaitHours } from '../../../domain/orders/lyrics-first.ts'
import { askedDate } from '../../../domain/orders/no-hurry.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'

/** The choices that a date depends on, as an unpaid order stores them. */
export type SongSought = Pick<
  Order,
  'genre' | 'artist' | 'language' | 'terms' | 'approveLyrics' | 'noHurry' | 'neededBy' | 'timeZone'
>

export function wishFor(song: SongSought, shopZone: string): Wish {
  return {
    genre: song.genre,
    artistId: idOf(song.artist) ?? null,
    language: song.language || null,
    deliveryHours: song.terms.deliveryHours,
    rush: song.terms.rush,
    waitHours: lyricsWaitHours(song),
    notBefore: askedDate(song, song.timeZone ?? shopZone)?.getTime() ?? null,
    timeZone: shopZone,
  }
}

/** Whether an edit, such as one to the story, has left alone all that the date depends on. */
export function asksTheSame(one: SongSought, other: SongSought): boolean {
  return isDeepStrictEqual(wishFor(one, 'UTC'), wishFor(other, 'UTC'))
}
