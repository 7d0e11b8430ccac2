import * as z from 'zod/mini'
import { fold } from '../brief/lyrics-check.ts'
import type { Track } from '../site/snapshot.ts'
import { seenSchema } from '../values/seen.ts'
import { formatTime, type Problem, quoteLine, readLyrics } from './lrc.ts'
import { linesOf, type TimedLine, TIMING_LIMITS } from './timed-lyrics.ts'

/** The response of `/api/songs/:id/timing`. */
export interface SongTiming {
  id: string
  orderId: string
  title: string
  lyrics: string
  lines: TimedLine[]
  track: Track
  /** The gift plays only the `current` version. */
  standing: 'waiting' | 'current' | 'earlier'
  /** An earlier take's times, if they fit these words and this length. They are only offered. */
  earlierLines: TimedLine[]
}

const BAD_LINE = 'Each line needs its text, and a time in seconds from 0.'

export const timingSchema = z
  .object({
    lines: z.nullish(
      z
        .array(
          z.object(
            { at: z.number(BAD_LINE).check(z.gte(0, BAD_LINE)), text: z.string(BAD_LINE) },
            BAD_LINE,
          ),
          BAD_LINE,
        )
        .check(
          z.maxLength(
            TIMING_LIMITS.lines,
            `Lyrics can have up to ${TIMING_LIMITS.lines} timed lines.`,
          ),
        ),
    ),
    lyrics: z.nullish(z.string('Lyrics must be text')),
    seen: seenSchema,
  })
  .check(
    z.refine(
      ({ lines, lyrics }) => Boolean(lines) !== (typeof lyrics === 'string'),
      'Please send either lines, or lyrics as LRC. An empty list of lines removes the times.',
    ),
  )
export type NewTiming = z.infer<typeof timingSchema>

interface Recording {
  lyrics: string
  seconds: number
}

/**
 * Timing never changes the words, which the customer may have approved or printed. A line may be
 * sung twice or not at all, and takes its spelling from the song's lyrics.
 */
export function fitLines(
  given: TimedLine[],
  { lyrics, seconds }: Recording,
): { lines: TimedLine[] } | Problem {
  const written = linesOf(lyrics)
  const alike = new Map(written.map((line) => [fold(line) || line, line]))
  const lines: TimedLine[] = []
  for (const line of given) {
    const typed = line.text.trim()
    const text = !typed || written.includes(typed) ? typed : alike.get(fold(typed) || typed)
    if (text === undefined)
      return {
        problem: `${quoteLine(typed)} is not a line of this song’s lyrics. Timing cannot change the words: an admin corrects those.`,
      }
    if (line.at > seconds)
      return {
        problem: `${text ? quoteLine(text) : 'A pause'} starts at ${formatTime(line.at)}, but the song ends at ${formatTime(seconds)}.`,
      }
    lines.push({ at: Math.round(line.at * 1000) / 1000, text })
  }
  if (lines.length > 0 && !lines.some(({ text }) => text))
    return { problem: 'Please time at least one line with words.' }
  return { lines: lines.sort((one, other) => one.at - other.at) }
}

/** The same for LRC. */
export function fitLrc(lrc: string, recording: Recording): { lines: TimedLine[] } | Problem {
  const read = readLyrics(lrc, recording.seconds)
  if ('problem' in read) return read
  return read.lines.length > 0
    ? fitLines(read.lines, recording)
    : { problem: 'This has no times. In LRC each line starts with one, such as [01:02.50].' }
}
