import { useMemo, useState } from 'react'
import * as z from 'zod/mini'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import type { SongTiming } from '../../../cms/domain/making/song-timing.ts'
import { rewordLines, type TimedLine } from '../../../cms/domain/making/timed-lyrics.ts'
import { isSame } from '../../../cms/domain/values/is-same.ts'
import { redoFrom, type Sheet, sheetOf } from './cues.ts'

/** Work that is not saved, with the words and the times that it started from. */
const draftSchema = z.object({
  cues: z.array(z.object({ at: z.nullable(z.number()), text: z.string() })),
  next: z.int(),
  lyrics: z.string(),
  seen: z.array(z.object({ at: z.number(), text: z.string() })),
})
type Draft = z.infer<typeof draftSchema>

export interface Work {
  sheet: Sheet
  isUnsaved: boolean
  /** The lyrics were rewritten under unsaved work, which no longer fits them. */
  isOutdated: boolean
  seen: TimedLine[]
  change: (sheet: Sheet) => void
  /** Returns the sheet as it then is. Null while there is nothing to undo. */
  undo: (() => Sheet) | null
  /** After a conflict has been shown, so that the next save replaces these. */
  noteSeen: (lines: TimedLine[]) => void
  discard: () => void
}

/** The sheet being worked on. Every change is kept in the browser, so a reload loses nothing. */
export function useSheet({ id, lyrics, lines }: SongTiming): Work {
  const kept = useMemo(() => unsavedWords(`timing ${id}`), [id])
  const [draft, setDraft] = useState(() => draftSchema.safeParse(kept.read()?.values).data)
  const [history, setHistory] = useState({ lyrics, sheets: [] as Sheet[] })
  const past = history.lyrics === lyrics ? history.sheets : []

  const saved = sheetOf(lyrics, lines)
  const cues = draft ? rewordLines(draft.cues, draft.lyrics, lyrics) : []
  const sheet = draft && cues.length > 0 ? { cues, next: draft.next } : saved
  const isUnsaved = !isSame(sheet, saved)
  const seen = draft && isUnsaved ? draft.seen : lines

  function keep(next: Draft | undefined): void {
    setDraft(next)
    kept.write(next ? { values: next } : null)
  }

  function show(next: Sheet, sheets: Sheet[]): Sheet {
    setHistory({ lyrics, sheets })
    keep(isSame(next, saved) ? undefined : { ...next, lyrics, seen })
    return next
  }

  // A reload forgets the history, but taps can still be taken back one by one.
  const isTapping = sheet.next > 0 && sheet.next < sheet.cues.length
  const before = past.at(-1) ?? (isTapping ? redoFrom(sheet, sheet.next - 1) : null)
  return {
    sheet,
    isUnsaved,
    isOutdated: Boolean(draft) && cues.length === 0,
    seen,
    change: (next) => show(next, [...past, sheet]),
    undo: before && (() => show(before, past.slice(0, -1))),
    noteSeen: (now) => keep(draft && { ...draft, seen: now }),
    discard() {
      setHistory({ lyrics, sheets: [] })
      keep(undefined)
    },
  }
}
