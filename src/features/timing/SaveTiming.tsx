import { type ReactElement, useState } from 'react'
import { errorMessage, http, isStale } from '../../../cms/browser/http.ts'
import type { SongTiming } from '../../../cms/domain/making/song-timing.ts'
import type { TimedLine } from '../../../cms/domain/making/timed-lyrics.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { timedLines } from './cues.ts'
import type { Work } from './use-sheet.ts'

const SAVED = {
  current: 'Saved. The gift page and new downloads follow these times.',
  waiting: 'Saved. The times go to the customer with this recording.',
  earlier: 'Saved for this version. The gift page plays a newer one.',
}

interface Props {
  song: SongTiming
  work: Work
  /** With the song as the shop now has it. */
  onChanged: (song: SongTiming) => void
}

export function SaveTiming({ song, work, onChanged }: Props): ReactElement {
  const { sheet, isUnsaved } = work
  const url = `/api/songs/${song.id}/timing`
  const [isBusy, setBusy] = useState(false)
  const [isAsking, setAsking] = useState(false)
  const [problem, setProblem] = useState<string>()

  async function save(lines: TimedLine[]): Promise<void> {
    setBusy(true)
    setProblem(undefined)
    try {
      onChanged(await http.post<SongTiming>(url, { lines, seen: { lines: work.seen } }))
      work.discard()
      toast(lines.length > 0 ? 'Timing saved' : 'Timing removed')
    } catch (error) {
      // Someone may have changed the times, or the words under them.
      const now = await http.get<SongTiming>(url).catch(() => null)
      if (now) onChanged(now)
      if (now && isStale(error)) work.noteSeen(now.lines)
      setProblem(errorMessage(error))
    }
    setBusy(false)
  }

  const lines = timedLines(sheet)
  const isReady = sheet.next === sheet.cues.length && lines.length > 0
  const stored = song.lines.length > 0 ? SAVED[song.standing] : 'These lyrics are not timed.'
  const unsaved = isReady ? 'Not saved yet.' : 'Tap to the last line, and then save.'
  return (
    <div className="grid grid-cols-1 gap-3">
      <p role="status" className="text-sm text-muted">
        {isUnsaved ? `${unsaved} Your work is kept in this browser.` : stored}
      </p>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {isUnsaved && (
          <Button disabled={!isReady} busy={isBusy} onClick={() => void save(lines)}>
            Save Timing
          </Button>
        )}
        {(isUnsaved || song.lines.length > 0) && (
          <Button variant="secondary" busy={isBusy} onClick={() => setAsking(true)}>
            {isUnsaved ? 'Discard Changes' : 'Remove Timing'}
          </Button>
        )}
      </div>
      {isAsking && (
        <Confirm
          action={isUnsaved ? 'Yes, Discard' : 'Yes, Remove'}
          onConfirm={() => (isUnsaved ? work.discard() : void save([]))}
          onClose={() => setAsking(false)}
        >
          {isUnsaved
            ? 'What you have done since the last save is lost.'
            : 'The lyrics stay, but no longer follow the music.'}
        </Confirm>
      )}
    </div>
  )
}
