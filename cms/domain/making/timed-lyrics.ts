/** When a line starts, in seconds. A line without text is a pause. */
export interface TimedLine {
  at: number
  text: string
}

/** `pasted` counts the stamps too. The words alone have the limit of any lyrics. */
export const TIMING_LIMITS = { pasted: 30_000, lines: 500 }

/** Such as `[Chorus]`: it stays in the lyrics, and needs no time. */
export function isHeading(line: string): boolean {
  return /^\[[^\]]*\]$/.test(line)
}

/** Trimmed, and without the gaps between stanzas. */
export function linesOf(lyrics: string): string[] {
  return lyrics.split('\n').flatMap((line) => line.trim() || [])
}

export function sungLines(lyrics: string): string[] {
  return linesOf(lyrics).filter((line) => !isHeading(line))
}

/**
 * The times after the words were corrected. They stay while each line still has its counterpart,
 * and are lost once lines are added, removed or moved.
 */
export function rewordLines<Line extends { text: string }>(
  lines: Line[],
  before: string,
  after: string,
): Line[] {
  const [old, now] = [linesOf(before), linesOf(after)]
  const isMoved = (text: string, row: number): boolean =>
    text !== old[row] && old.includes(text) && now.includes(old[row] ?? '')
  if (old.length !== now.length || now.some(isMoved)) return []
  let row = -1
  return lines.map((line) => {
    const { text } = line
    if (!text) return line
    // A line that is written twice may have been corrected in only one place.
    row = old.includes(text, row + 1) ? old.indexOf(text, row + 1) : old.indexOf(text)
    return { ...line, text: now[row] ?? text }
  })
}
