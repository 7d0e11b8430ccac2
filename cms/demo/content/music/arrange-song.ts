import { compose, type Note, type Score } from './compose.ts'

/** From a verse's last chord to the start of the next. */
const BREATH_SECONDS = 2.7

function tuneOf({ parts }: Score): Note[] {
  return parts.find(({ role }) => role === 'lead')?.notes ?? []
}

/** The piece once for each verse, and when each phrase of its tune begins: four to a verse. */
export function arrangeSong(
  genre: string,
  title: string,
  verses: number,
): { score: Score; phrases: number[] } {
  const verse = compose(genre, title)
  const length = (tuneOf(verse).at(-1)?.start ?? 0) + BREATH_SECONDS
  const offsets = Array.from({ length: verses }, (_, index) => index * length)
  const repeated = <Event extends { start: number }>(events: Event[]): Event[] =>
    offsets.flatMap((offset) => events.map((event) => ({ ...event, start: event.start + offset })))
  return {
    score: {
      ...verse,
      seconds: verse.seconds + (verses - 1) * length,
      parts: verse.parts.map((part) => ({ ...part, notes: repeated(part.notes) })),
      beats: repeated(verse.beats),
    },
    phrases: offsets.flatMap((offset) => verse.phrases.map((start) => start + offset)),
  }
}

/** The tune's last phrase, alone on a music box. */
export function arrangeForMusicBox(genre: string, title: string): Score {
  const verse = compose(genre, title)
  const from = verse.phrases.at(-1) ?? 0
  const notes = tuneOf(verse)
    .filter(({ start }) => start >= from)
    .map((note) => ({ ...note, start: note.start - from + 0.2, pitch: note.pitch + 12 }))
  const seconds = (notes.at(-1)?.start ?? 0) + 2.5
  return { ...verse, seconds, parts: [{ role: 'lead', instrument: 'musicBox', notes }], beats: [] }
}
