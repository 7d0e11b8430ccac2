import { Mic, Square } from 'lucide-react'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import {
  RECORDING_MEGABYTES,
  RECORDING_SECONDS,
  RECORDING_TOO_LARGE,
  RECORDING_TOO_SHORT,
  SHORTEST_RECORDING_SECONDS,
} from '../../../cms/domain/files/name-recording.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { SavedRecording } from './SavedRecording.tsx'
import { useRecorder } from './use-recorder.ts'

const NO_MICROPHONE =
  'We could not use a microphone. Allow it in your browser, choose a file, or spell the name above.'

function isInView(element: Element | null): boolean {
  if (!element || element.closest('details:not([open])')) return false
  const { top, bottom } = element.getBoundingClientRect()
  return bottom > 0 && top < innerHeight
}

interface Props {
  recordingId: string
  onChange: (recordingId: string) => void
  /** Told while there is a recording that is not saved yet. */
  onBusy?: (busy: boolean) => void
}

/** Sends a recording at once, so that the draft holds only its id and can move between browsers. */
export function NameRecorder({ recordingId, onChange, onBusy }: Props): ReactElement {
  const box = useRef<HTMLFieldSetElement>(null)
  const [saving, setSaving] = useState(false)
  const [problem, setProblem] = useState<{ message: string; unsent?: File } | null>(null)

  async function save(file: File): Promise<void> {
    if (file.size >= RECORDING_MEGABYTES * MEGABYTE)
      return setProblem({ message: RECORDING_TOO_LARGE })
    setProblem(null)
    setSaving(true)
    try {
      const form = uploadForm(file, {})
      onChange((await http.upload<{ doc: { id: string } }>('/api/name-recordings', form)).doc.id)
    } catch (error) {
      const unfit = error instanceof HttpError && error.problems[0]?.field === 'file'
      setProblem({ message: errorMessage(error), unsent: unfit ? undefined : file })
      // They may be elsewhere by now. If they are not, on a phone a toast would cover the reason.
      if (!isInView(box.current)) toast('The recording was not saved.', { tone: 'error' })
    }
    setSaving(false)
  }

  const recorder = useRecorder((file, seconds) => {
    // Such a file may hold no sound at all, which the server would take for the wrong kind of file.
    if (seconds < SHORTEST_RECORDING_SECONDS) setProblem({ message: RECORDING_TOO_SHORT })
    else void save(file)
  })
  const recording = recorder.secondsLeft !== null
  const busy = recording || saving
  useEffect(() => onBusy?.(busy), [onBusy, busy])
  const unsent = problem?.unsent

  return (
    <fieldset ref={box} className="grid min-w-0 gap-3">
      <legend className="field-label mb-2">Or say it aloud</legend>
      {recordingId && !busy && <SavedRecording key={recordingId} id={recordingId} />}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        {recorder.available && (
          <Button
            variant={recording ? 'primary' : 'secondary'}
            busy={saving}
            onClick={() =>
              recording
                ? recorder.stop()
                : recorder.start().catch(() => setProblem({ message: NO_MICROPHONE }))
            }
          >
            {recording ? <Square /> : <Mic />}
            {recording ? 'Stop Recording' : recordingId ? 'Record Again' : 'Record the Name'}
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
        {recordingId && !busy && (
          <button type="button" className="link min-h-11 text-sm" onClick={() => onChange('')}>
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
        {saving
          ? 'Saving your recording…'
          : `Say it twice, slowly, in up to ${RECORDING_SECONDS} seconds. Only we and your artist hear it.`}
      </p>
    </fieldset>
  )
}
