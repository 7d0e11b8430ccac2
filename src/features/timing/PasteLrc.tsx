import { type ReactElement, useState } from 'react'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import { writeLrc } from '../../../cms/domain/making/lrc.ts'
import { fitLrc, type SongTiming } from '../../../cms/domain/making/song-timing.ts'
import type { TimedLine } from '../../../cms/domain/making/timed-lyrics.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'

interface Props {
  song: SongTiming
  /** What the field holds until something is typed, to copy or to edit. */
  lines: TimedLine[]
  onRead: (lines: TimedLine[]) => void
}

export function PasteLrc({ song, lines, onRead }: Props): ReactElement {
  const { attach, read, forget } = useKeptFields(`lrc ${song.id}`)
  const [typed, setTyped] = useState(() => read().lrc)
  const [isOpen, setOpen] = useState(typed !== undefined)
  const [problem, setProblem] = useState<string>()
  const lrc = typed ?? writeLrc(lines)

  function take(): void {
    const fitted = fitLrc(lrc, { lyrics: song.lyrics, seconds: song.track.seconds || Infinity })
    setProblem('problem' in fitted ? fitted.problem : undefined)
    if ('problem' in fitted) return
    forget()
    setTyped(undefined)
    setOpen(false)
    onRead(fitted.lines)
  }

  return (
    <div className="grid grid-cols-1 justify-items-start gap-3">
      <button
        type="button"
        className="link min-h-11"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {lines.length > 0 ? 'Edit or paste as LRC' : 'Paste LRC instead'}
      </button>
      {isOpen && (
        <div ref={attach} className="grid w-full grid-cols-1 gap-3">
          <TextArea
            name="lrc"
            label="LRC"
            hint="Each line starts with its time, such as [01:02.50]. The words must be this song’s."
            rows={8}
            spellCheck={false}
            value={lrc}
            onChange={({ target }) => setTyped(target.value)}
            error={problem}
          />
          <Button variant="secondary" className="justify-self-start" onClick={take}>
            Use These Times
          </Button>
        </div>
      )}
    </div>
  )
}
