import { Mic, Square } from 'lucide-react'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { errorMessage, HttpError } from '../../../cms/browser/http.ts'
import {
  RECORDING_MEGABYTES,
  RECORDING_TOO_LARGE,
  type RecordingKind,
  SHORTEST_RECORDING_SECONDS,
} from '../../../cms/domain/files/recording.ts'
import { MEGABYTE } from '../../../cms/domain/files/uploads.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../Button.tsx'
import { useRecorder } from './use-recorder.ts'

function isInView(element: Element | null): boolean {
  if (!element || element.closest('details:not([open])')) return false
  const { top, bottom } = element.getBoundingClientRect()
  return bottom > 0 && top < innerHeight
}

interface Props {
  kind: RecordingKind
  words: Record<'legend' | 'record' | 'hint' | 'noMicrophone', string>
  /** The player of the recording that is stored, if there is one. */
  saved: ReactElement | null
  /** Stores a recording, or throws the reason why not. */
  send: (file: File) => Promise<void>
  onRemove: () => void
  /** Told while there is a recording that is not saved yet. */
  onBusy?: (busy: boolean) => void
}

/** Records a voice or takes a file, and sends it at once. What could not be sent is kept. */
export function VoiceRecorder({ kind, words, saved, send, onRemove, onBusy }: Props): ReactElement {
  const box = useRef<HTMLFieldSetElement>(null)
  const [saving, setSaving] = useState(false)
  const [problem, setProblem] = useState<{ message: string; unsent?: File } | null>(null)

  async function save(file: File): Promise<void> {
    if (file.size >= RECORDING_MEGABYTES * MEGABYTE)
      return setProblem({ message: RECORDING_TOO_LARGE })
    setProblem(null)
    setSaving(true)
    try {
      await send(file)
    } catch (error) {
      const unfit = error instanceof HttpError && error.problems[0]?.field === 'file'
      setProblem({ message: errorMessage(error), unsent: unfit ? undefined : file })
      // They may be elsewhere by now. If they are not, on a phone a toast would cover the reason.
      if (!isInView(box.current)) toast('The recording was not saved.', { tone: 'error' })
    }
    setSaving(false)
  }

  const recorder = useRecorder(kind.seconds, (file, seconds) => {
    // Such a file may hold no sound at all, which the server would take for the wrong kind of file.
    if (seconds < SHORTEST_RECORDING_SECONDS) setProblem({ message: kind.tooShort })
    else void save(file)
  })
  const recording = recorder.secondsLeft !== null
  const busy = recording || saving
  useEffect(() => onBusy?.(busy), [onBusy, busy])
  const unsent = problem?.unsent

  return (
    <fieldset ref={box} className="grid min-w-0 gap-3">
      <legend className="field-label mb-2">{words.legend}</legend>
      {!busy && saved}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        {recorder.available && (
          <Button
            variant={recording ? 'primary' : 'secondary'}
            busy={saving}
            onClick={() =>
              recording
                ? recorder.stop()
                : recorder.start().catch(() => setProblem({ message: words.noMicrophone }))
            }
          >
            {recording ? <Square /> : <Mic />}
            {recording ? 'Stop Recording' : saved ? 'Record Again' : words.record}
          </Button>
        )}
        {recording && (
          <span
            role="timer"
            className="text-muted tabular-nums"
          >{`${recorder.secondsLeft} s left`}</span>
        )}
        {!busy && (
          <label className="link relative inline-flex min-h-11 cursor-pointer items-center text-sm outline-accent has-focus-visible:outline-2">
            Choose a file
            <input
              type="file"
              accept="audio/*,.m4a,.mp4,.webm,.ogg,.opus"
              className="sr-only"
              onChange={({ target }) => {
                const [file] = target.files ?? []
                target.value = ''
                if (file) void save(file)
              }}
            />
          </label>
        )}
        {saved && !busy && (
          <button type="button" className="link min-h-11 text-sm" onClick={onRemove}>
            Remove recording
          </button>
        )}
      </div>
      {problem && (
        <p role="alert" className="field-error">
          {problem.message}{' '}
          {unsent && (
            <button type="button" className="link" onClick={() => void save(unsent)}>
              Send it again
            </button>
          )}
        </p>
      )}
      <p role="status" className="field-hint">
        {saving ? 'Saving your recording…' : words.hint}
      </p>
    </fieldset>
  )
}
