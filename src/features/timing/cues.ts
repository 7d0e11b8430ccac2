import {
  isHeading,
  linesOf,
  sungLines,
  type TimedLine,
} from '../../../cms/domain/making/timed-lyrics.ts'

/** A line to tap. One without text is a pause. */
export interface Cue {
  text: string
  at: number | null
}

/** The cues from `next` on are still to be tapped. One before it that has no time is not sung. */
export interface Sheet {
  cues: Cue[]
  next: number
}

/** A heading with nothing under it, such as a second `[Chorus]`, stands for the lines under the first. */
export function blankSheet(lyrics: string): Sheet {
  const sections = new Map<string, string[]>()
  const texts = lyrics.split(/\n\s*\n|\n(?=\[[^\]\n]*\] *$)/m).flatMap((stanza) => {
    const sung = sungLines(stanza)
    const heading = linesOf(stanza).find(isHeading)?.toLowerCase()
    if (heading && sung.length > 0) sections.set(heading, sung)
    return heading ? (sections.get(heading) ?? []) : sung
  })
  return { cues: texts.map((text) => ({ at: null, text })), next: 0 }
}

/** Saved or pasted times, with the lines that they leave out in their places. */
export function sheetOf(lyrics: string, lines: TimedLine[]): Sheet {
  if (lines.length === 0) return blankSheet(lyrics)
  const written = blankSheet(lyrics).cues
  const isUnsung = (cue: Cue): boolean => !lines.some(({ text }) => text === cue.text)
  const cues = lines.flatMap((line): Cue[] => {
    const place = written.findIndex(({ text }) => text === line.text)
    return [...written.splice(0, place + 1).filter(isUnsung), line]
  })
  cues.push(...written.filter(isUnsung))
  return { cues, next: cues.length }
}

export function timedLines({ cues }: Sheet): TimedLine[] {
  return cues.flatMap(({ at, text }) => (at === null ? [] : { at, text }))
}

export function lastTime(sheet: Sheet): number | undefined {
  return timedLines(sheet).at(-1)?.at
}

/** The cue that is being sung, or -1 before the first. */
export function cueAt({ cues }: Sheet, time: number): number {
  return cues.findLastIndex(({ at }) => at !== null && at <= time)
}

function withTime(cues: Cue[], index: number, at: number | null): Cue[] {
  return cues.map((cue, place) => (place === index ? { ...cue, at } : cue))
}

/** Null passes over the line. */
export function tap({ cues, next }: Sheet, at: number | null): Sheet {
  return { cues: withTime(cues, next, at), next: next + 1 }
}

export function addPause(sheet: Sheet, at: number): Sheet {
  const cues = sheet.cues.toSpliced(cueAt(sheet, at) + 1, 0, { at, text: '' })
  return { cues, next: sheet.next + 1 }
}

export function removePause({ cues, next }: Sheet, index: number): Sheet {
  return { cues: cues.toSpliced(index, 1), next: next - 1 }
}

export function redoFrom({ cues }: Sheet, index: number): Sheet {
  const again = cues.slice(index).flatMap(({ text }) => (text ? { at: null, text } : []))
  return { cues: [...cues.slice(0, index), ...again], next: index }
}

function within(time: number, earliest: number, latest: number): number {
  return Math.min(Math.max(Math.round(time * 1000) / 1000, earliest), latest)
}

/** A line never passes its neighbours, or the ends of the song. */
export function nudge(sheet: Sheet, index: number, by: number, seconds: number): Sheet {
  const { cues } = sheet
  const earliest = cues.slice(0, index).findLast(({ at }) => at !== null)?.at ?? 0
  const latest = cues.slice(index + 1).find(({ at }) => at !== null)?.at ?? seconds
  const at = within((cues[index]?.at ?? 0) + by, earliest, latest)
  return { ...sheet, cues: withTime(cues, index, at) }
}

export function nudgeAll(sheet: Sheet, by: number, seconds: number): Sheet {
  const moved = ({ text, at }: Cue): Cue => ({
    at: at === null ? at : within(at + by, 0, seconds),
    text,
  })
  return { ...sheet, cues: sheet.cues.map(moved) }
}
