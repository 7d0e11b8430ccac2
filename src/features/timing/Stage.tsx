import type { ReactElement } from 'react'
import { cueAt, type Sheet } from './cues.ts'

const PAUSE = '· · ·'

/** While tapping it shows the line to wait for. Afterwards it follows the song, as the gift does. */
export function Stage({ sheet, time }: { sheet: Sheet; time: number }): ReactElement {
  const isDone = sheet.next === sheet.cues.length
  const place = isDone ? cueAt(sheet, time) : sheet.next
  const shown = (from: number, to?: number): string[] =>
    sheet.cues
      .slice(from, to)
      .flatMap(({ text, at }) => (isDone && at === null ? [] : text || PAUSE))
  const words = sheet.cues.filter(({ text }) => text)
  const number = sheet.cues.slice(0, place + 1).filter(({ text }) => text).length
  return (
    <div className="grid grid-cols-1 gap-2 text-center">
      <p className="eyebrow">
        {isDone ? 'As the gift follows it' : `Up next: line ${number} of ${words.length}`}
      </p>
      <p dir="auto" className="h-6 truncate text-muted">
        {shown(0, Math.max(place, 0)).at(-1)}
      </p>
      {/* Its height is fixed, so that the button never moves under a finger. */}
      <p
        dir="auto"
        aria-live={isDone ? 'off' : 'polite'}
        className="grid h-24 grid-cols-1 content-center font-display text-2xl/8"
      >
        <span className="line-clamp-3 text-balance">{sheet.cues[place]?.text || PAUSE}</span>
      </p>
      <p dir="auto" className="h-6 truncate text-muted">
        {shown(place + 1)[0]}
      </p>
    </div>
  )
}
