import { readPattern, type Stroke } from './pattern.ts'
import { pick, type Random } from './random.ts'
import type { Style } from './styles.ts'

/** `degree` counts scale steps up from the key note, which is 0. */
export interface MelodyNote extends Stroke {
  degree: number
}

type Rhythms = Record<'call' | 'answer' | 'close', [string, ...string[]]>

/** Two bars each. Every phrase ends on a long note and a breath, as a singer's would. */
const RHYTHMS: Record<Style['phrasing'], Rhythms> = {
  flowing: {
    call: ['x-----x-x---x--- x-x-x-------....', 'x---x-x-x-----x- x---x-------....'],
    answer: ['x---x-x-x---x-x- x-----------....', 'x-----x-x-x-x--- x---x-------....'],
    close: ['x---x-x-x---x--- x---------------', 'x-----x-x-x-x--- x---------------'],
  },
  syncopated: {
    call: ['x--x--x-..x-x-x- x--x--x-----....', '..x-x-x-x--x--x- x-x---x-----....'],
    answer: ['x--x--x-..x-x-x- x---------......', '..x-x-x-x--x--x- x--x--------....'],
    close: ['x--x--x-x--x--x- x---------------', '..x-x-x-x---x-x- x---------------'],
  },
  waltz: {
    call: ['x-----x-x--- x-------x-..', 'x---x---x-x- x---x-----..'],
    answer: ['x-----x-x-x- x---------..', 'x---x-x-x--- x---------..'],
    close: ['x-----x-x--- x-----------', 'x---x-x-x--- x-----------'],
  },
}

const RANGE = [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8]
/** How unwelcome a move of so many scale steps is: a tune mostly walks. */
const MOVE_COSTS = [2.4, 0, 0.8, 2.2, 3.5]

/** Where a phrase starts and ends, and how far it arches on the way. */
type Shape = [from: number, to: number, arch: number]

interface Line {
  notes: MelodyNote[]
  cost: number
}

/**
 * The best line to each last note, nearest the contour first.
 * Long and accented notes belong to the chord; any other
 * note is reached and left by step.
 */
function singableLines(
  strokes: Stroke[],
  contour: (progress: number) => number,
  fits: (note: MelodyNote) => boolean,
  random: Random,
): Line[] {
  let lines: Line[] = [{ notes: [], cost: 0 }]
  for (const [index, stroke] of strokes.entries()) {
    const exposed = index === 0 || stroke.length > 4 || stroke.at % 8 === 0
    const candidates = RANGE.map((degree) => ({ ...stroke, degree }))
    lines = candidates
      .filter((note) => fits(note) || !exposed)
      .flatMap((note) => {
        const own = Math.abs(note.degree - contour(index / (strokes.length - 1))) + random() * 1.6
        const continued = lines.map(({ notes, cost }) => {
          const last = notes.at(-1)
          if (!last) return { notes: [note], cost: own }
          const move = Math.abs(note.degree - last.degree)
          const allowed = move === 1 || (fits(note) && fits(last))
          const moveCost = allowed ? (MOVE_COSTS[move] ?? Infinity) : Infinity
          return { notes: [...notes, note], cost: cost + own + moveCost }
        })
        return continued.sort((a, b) => a.cost - b.cost).slice(0, 1)
      })
  }
  return lines.sort((a, b) => a.cost - b.cost)
}

/** Eight bars: a call, an answer that climbs, the call again, and a close on the key note. */
export function writeMelody(
  style: Style,
  fits: (note: MelodyNote) => boolean,
  random: Random,
): MelodyNote[] {
  const bar = style.bass.length
  const phrase = (name: keyof Rhythms, firstBar: number, [from, to, arch]: Shape): MelodyNote[] => {
    const strokes = readPattern(pick(random, RHYTHMS[style.phrasing][name]), firstBar * bar)
    const contour = (x: number): number => from + (to - from) * x + arch * Math.sin(Math.PI * x)
    const lines = singableLines(strokes, contour, fits, random)
    const line = lines.find(({ notes }) => name !== 'close' || notes.at(-1)?.degree === 0)
    return line?.notes ?? []
  }
  // prettier-ignore
  const call = phrase('call', 0, pick<Shape>(random, [[0, 2, 3], [4, 2, 1.5], [2, 4, -2], [2, 3, 2]]))
  const handover = call.at(-1)?.degree ?? 0
  return [
    ...call,
    ...phrase('answer', 2, [handover + 1, 4, 3]),
    ...call.map((note) => ({ ...note, at: note.at + 4 * bar })),
    ...phrase('close', 6, [handover + 2, 0, 1]),
  ]
}
