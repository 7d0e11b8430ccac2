import type { DrumName } from './drums.ts'
import type { InstrumentName } from './instruments.ts'
import { writeMelody } from './melody.ts'
import { readPattern, type Stroke } from './pattern.ts'
import { pick, seededRandom } from './random.ts'
import { STYLES } from './styles.ts'

/** Times are in seconds; `pitch` is a MIDI note number; `force` goes up to 1. */
export interface Note {
  start: number
  seconds: number
  pitch: number
  force: number
}

export type Role = 'lead' | 'backing' | 'bass' | 'pad'

export interface Score {
  /** MIDI number of the key note, in the melody's octave. */
  key: number
  minor: boolean
  seconds: number
  room: number
  /** When each of the tune's four phrases begins. */
  phrases: number[]
  parts: { role: Role; instrument: InstrumentName; notes: Note[] }[]
  beats: { drum: DrumName; start: number; force: number }[]
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11]
const MINOR = [0, 2, 3, 5, 7, 8, 10]
const LAST_BAR = 7
/** How hard each of the eight bars is played: the piece grows towards its second half. */
const SWELL = [0.66, 0.7, 0.78, 0.74, 0.94, 1, 1, 0.9]
const STRUM_SECONDS = 0.009
const FINAL_CHORD_SECONDS = 2.4

/** Writes an eight-bar piece in the genre's style. The seed picks its key, pace and tune. */
export function compose(genre: string, seed: string): Score {
  const style = STYLES[genre]
  if (!style) throw new Error(`The demo has no music for the genre ${genre}.`)
  const random = seededRandom(seed)
  const key = pick(random, [62, 63, 64, 65, 67, 68, 69])
  const sixteenth = 15 / (style.tempo * (0.98 + random() * 0.04))
  const bar = style.bass.length
  const end = LAST_BAR * bar
  // A bar of backing leads in, unless bars are so long that the tune would be slow to arrive.
  const firstBar = bar * sixteenth < 2.45 ? -1 : 0

  const scale = style.minor ? MINOR : MAJOR
  const pitchOf = (degree: number): number =>
    key + 12 * Math.floor(degree / 7) + (scale.at(degree % 7) ?? 0)
  const rootAt = (at: number): number => {
    if (at < 0 || at >= end) return 0
    if (at >= end - bar) return style.cadence[at % bar < 8 ? 0 : 1] - 1
    return (style.chords[Math.floor(at / bar) % 4] ?? 1) - 1
  }
  const timeOf = (at: number): number => {
    const slowing = Math.max(0, at - (end - bar)) ** 2 / (bar * 16)
    const swing = at % 2 ? (style.swing ?? 0) : 0
    return 0.05 + (at - firstBar * bar + swing + slowing) * sixteenth
  }
  const forceOf = ({ at, symbol }: Stroke): number =>
    (SWELL[Math.floor(at / bar)] ?? 0.62) * (symbol === 'o' ? 0.6 : 1) * (0.88 + random() * 0.12)
  const play = (stroke: Stroke, pitches: number[]): Note[] =>
    pitches.map((pitch, index) => ({
      start: timeOf(stroke.at) + index * STRUM_SECONDS,
      seconds: stroke.at >= end ? FINAL_CHORD_SECONDS : stroke.length * sixteenth,
      pitch,
      force: forceOf(stroke) / Math.sqrt(pitches.length),
    }))
  const repeat = (pattern: string, from: number, ending = 'x'): Stroke[] =>
    readPattern(pattern.repeat(LAST_BAR - from) + ending, from * bar)

  /** Every chord is folded into the octave below the tune, so the hand hardly moves. */
  const voicingAt = (at: number): number[] => {
    const floor = key - 14
    const pitches = (style.sevenths ? [2, 4, 6] : [0, 2, 4])
      .map((step) => floor + ((pitchOf(rootAt(at) + step) - floor) % 12))
      .sort((a, b) => a - b)
    return [...pitches, (pitches[0] ?? floor) + 12]
  }
  const backing = repeat(style.backing[1], firstBar).flatMap((stroke) => {
    const chord = voicingAt(stroke.at)
    const single = chord[Number(stroke.symbol) - 1]
    if (!single) return play(stroke, chord)
    // A picked string rings on, but not into the next chord.
    const untilChange = [1, 2, 3, 4, 5].find((n) => rootAt(stroke.at + n) !== rootAt(stroke.at))
    return play({ ...stroke, length: untilChange ?? 6 }, [single])
  })
  const splitAtChange = (stroke: Stroke): Stroke[] => {
    const before = end - bar + 8 - stroke.at
    if (before <= 0 || before >= stroke.length) return [stroke]
    const rest = { ...stroke, at: stroke.at + before, length: stroke.length - before }
    return [{ ...stroke, length: before }, rest]
  }
  const bass = repeat(style.bass, 0, '1')
    .flatMap(splitAtChange)
    .flatMap((stroke) => {
      const root = rootAt(stroke.at)
      const octaves = Math.floor((pitchOf(root) - 35) / 12)
      const step = [0, 2, 4, 7][Number(stroke.symbol) - 1] ?? 0
      return play(stroke, [pitchOf(root + step) - 12 * octaves])
    })
  const pad = repeat('x'.padEnd(bar, '-'), 4)
    .flatMap(splitAtChange)
    .flatMap((stroke) => play(stroke, voicingAt(stroke.at).slice(1)))
  const melody = writeMelody(
    style,
    ({ at, degree }) => [0, 2, 4].includes((degree - rootAt(at) + 14) % 7),
    random,
  )
  const lead = melody.flatMap((note) => play(note, [pitchOf(note.degree)]))

  return {
    key,
    minor: Boolean(style.minor),
    seconds: timeOf(end) + FINAL_CHORD_SECONDS + 0.8,
    room: style.room,
    phrases: [0, 2, 4, 6].map((bars) => timeOf(melody.find(({ at }) => at >= bars * bar)?.at ?? 0)),
    parts: [
      { role: 'lead', instrument: style.lead, notes: lead },
      { role: 'backing', instrument: style.backing[0], notes: backing },
      { role: 'bass', instrument: 'bass', notes: bass },
      ...(style.pad ? [{ role: 'pad' as const, instrument: style.pad, notes: pad }] : []),
    ],
    beats: (Object.entries(style.drums ?? {}) as [DrumName, string][]).flatMap(([drum, pattern]) =>
      repeat(pattern, drum === 'snare' ? 2 : 0, drum === 'kick' ? 'x' : '').map((stroke) => ({
        drum,
        start: timeOf(stroke.at),
        force: forceOf(stroke),
      })),
    ),
  }
}
