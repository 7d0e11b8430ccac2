import { SONG_LIMITS } from '../files/uploads.ts'
import { cleanText, countCharacters } from '../values/text.ts'
import { isHeading, type TimedLine, TIMING_LIMITS } from './timed-lyrics.ts'

// Hours come only with a fraction, because `[01:02:03]` is how some editors write 1:02.03.
const TIME = String.raw`(?:(\d{1,2}):(?=\d+:\d+[.,]))?(\d{1,3}):(\d{1,2})(?:[.,:](\d{1,6}))?`
const LEADING_STAMP = new RegExp(String.raw`^\[ *${TIME} *\]\s*`)
const WORD_STAMPS = new RegExp(String.raw`<${TIME}>|\[\d{1,3}:\d\d[.,:]\d{1,3}\]`, 'g')
const TAG =
  /^\[ *(ti|title|ar|artist|al|album|au|author|lr|by|length|offset|re|tool|ve|version|la|lang|language|id|encoding|#) *:(.*?)\]\s*(?=\[|$)/i

/** What was typed as a song's lyrics. `lines` is empty unless it was LRC. */
export interface Lyrics {
  lyrics: string
  lines: TimedLine[]
}

export interface Problem {
  problem: string
}

/** One line of the paste. Times are in milliseconds. */
interface Row {
  number: number
  text: string
  stamps: { written: string; time: number; isValid: boolean }[]
  tags: { name: string; value: string }[]
}

function readRow(line: string, index: number): Row {
  const row: Row = { number: index + 1, text: line.trim(), stamps: [], tags: [] }
  for (let tag; (tag = TAG.exec(row.text)); row.text = row.text.slice(tag[0].length))
    row.tags.push({ name: String(tag[1]).toLowerCase(), value: String(tag[2]).trim() })
  for (let stamp; (stamp = LEADING_STAMP.exec(row.text));) {
    const [written, hours = 0, minutes, seconds, fraction = 0] = stamp
    const whole = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)
    const time = Math.round((whole + Number(`0.${fraction}`)) * 1000)
    row.stamps.push({ written: written.trim(), time, isValid: Number(seconds) < 60 })
    row.text = row.text.slice(written.length)
  }
  const words = row.text.replace(WORD_STAMPS, '')
  if (words !== row.text) row.text = words.replace(/ {2,}/g, ' ').trim()
  return row
}

/** The start of a line, to find it by. */
export function quoteLine(text: string): string {
  const letters = [...text]
  return `“${letters.slice(0, 40).join('')}${letters.length > 40 ? '…' : ''}”`
}

/** `1:02.50`, with thousandths only where there are any. */
export function formatTime(seconds: number): string {
  const time = Math.round(seconds * 1000)
  const rest = ((time % 60_000) / 1000).toFixed(3).padStart(6, '0').replace(/0$/, '')
  return `${Math.floor(time / 60_000)}:${rest}`
}

function problemIn({ number, text, stamps }: Row, offset: number, seconds: number): string | null {
  const line = `Line ${number} of the lyrics${text && ` (${quoteLine(text)})`}`
  if (stamps.length === 0 && text && !isHeading(text))
    return `${line} has no time, though other lines do. Start it with one, such as [01:02.50], or take all the times out.`
  const wrong = stamps.find(({ isValid }) => !isValid)
  if (wrong) return `${line} starts with ${wrong.written}, but a minute has only 60 seconds.`
  const late = text && stamps.find(({ time }) => time - offset > seconds * 1000)
  return late
    ? `${line} starts at ${formatTime((late.time - offset) / 1000)}, but the song ends at ${formatTime(seconds)}. Are these the times of another recording?`
    : null
}

/** In the order in which they are sung, each with the gap and headings that stood above it. */
function inSungOrder(rows: Row[], offset: number): (TimedLine & { above: string[] })[] {
  const sung = new Map<string, TimedLine & { above: string[] }>()
  let above: string[] = []
  for (const { text, stamps, tags } of rows) {
    for (const { time } of stamps) {
      const key = `${time} ${text}`
      if (!sung.has(key)) sung.set(key, { at: (time - offset) / 1000, text, above })
    }
    if (stamps.length > 0) above = []
    else if (text || tags.length === 0) above.push(text)
  }
  return [...sung.values()].sort((one, other) => one.at - other.at)
}

function readLrc(rows: Row[], seconds: number): Lyrics | Problem {
  const shift = rows.flatMap(({ tags }) => tags).findLast(({ name }) => name === 'offset')?.value
  if (shift && !/^[+-]?\d{1,7}$/.test(shift))
    return { problem: `The offset ${quoteLine(shift)} must be whole milliseconds, such as +500.` }
  // A positive offset makes the words come sooner.
  const offset = Number(shift ?? 0)
  for (const row of rows) {
    const problem = problemIn(row, offset, seconds)
    if (problem) return { problem }
  }
  if (rows.flatMap(({ stamps }) => stamps).length > TIMING_LIMITS.lines)
    return { problem: `Lyrics can have up to ${TIMING_LIMITS.lines} timed lines.` }

  const sung = inSungOrder(rows, offset)
  if (!sung.some(({ text }) => text)) return { problem: 'These lyrics have times, but no words.' }
  const below = rows.slice(rows.findLastIndex(({ stamps }) => stamps.length > 0) + 1)
  const written = [...sung.flatMap(({ above, text }) => [...above, text]), ...below.map(textOf)]
  return {
    lyrics: written
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    // Only a pause can be past the end by now, and editors often close with one.
    lines: sung.flatMap(({ at, text }) => (at > seconds ? [] : { at: Math.max(0, at), text })),
  }
}

function textOf({ text }: Row): string {
  return text
}

/**
 * Takes plain lyrics as they are, and parts LRC into words and times. It is LRC once a line starts
 * with a time. `seconds` is the length of the recording, where that is known.
 */
export function readLyrics(typed: string, seconds = Infinity): Lyrics | Problem {
  const tooLong = { problem: `Lyrics must be less than ${SONG_LIMITS.lyrics} characters` }
  const text = cleanText(typed)
  if (countCharacters(text) > TIMING_LIMITS.pasted)
    return { problem: `${tooLong.problem}, or ${TIMING_LIMITS.pasted} with their times` }
  const rows = text.split(/[\n\u2028\u2029]/).map(readRow)
  const isLrc = rows.some(({ stamps }) => stamps.length > 0)
  const read = isLrc ? readLrc(rows, seconds) : { lyrics: text.trim(), lines: [] }
  return 'lyrics' in read && countCharacters(read.lyrics) > SONG_LIMITS.lyrics ? tooLong : read
}

/** The words of what is being typed, which may be LRC that is not finished yet. */
export function withoutTimes(typed: string): string {
  const read = readLyrics(typed)
  return 'lyrics' in read ? read.lyrics : typed.split('\n').map(readRow).map(textOf).join('\n')
}

export function writeLrc(lines: TimedLine[]): string {
  const stamp = (at: number): string => formatTime(at).replace(/^\d:/, '0$&')
  return lines.map(({ at, text }) => `[${stamp(at)}]${text}`).join('\n')
}
