import type { ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { NAME_RECORDING } from '../../../cms/domain/files/recording.ts'
import { uploadForm } from '../../../cms/domain/files/uploads.ts'
import { VoiceRecorder } from '../../ui/recorder/VoiceRecorder.tsx'
import { SavedRecording } from './SavedRecording.tsx'

const WORDS = {
  legend: 'Or say it aloud',
  record: 'Record the Name',
  hint: `Say it twice, slowly, in up to ${NAME_RECORDING.seconds} seconds. Only we and your artist hear it.`,
  noMicrophone:
    'We could not use a microphone. Allow it in your browser, choose a file, or spell the name above.',
}

interface Props {
  recordingId: string
  onChange: (recordingId: string) => void
  /** Told while there is a recording that is not saved yet. */
  onBusy?: (busy: boolean) => void
}

/** Sends a recording at once, so that the draft holds only its id and can move between browsers. */
export function NameRecorder({ recordingId, onChange, onBusy }: Props): ReactElement {
  async function send(file: File): Promise<void> {
    const form = uploadForm(file, {})
    onChange((await http.upload<{ doc: { id: string } }>('/api/name-recordings', form)).doc.id)
  }

  return (
    <VoiceRecorder
      kind={NAME_RECORDING}
      words={WORDS}
      saved={recordingId ? <SavedRecording key={recordingId} id={recordingId} /> : null}
      send={send}
      onRemove={() => onChange('')}
      onBusy={onBusy}
    />
  )
}
