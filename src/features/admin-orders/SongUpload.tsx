import { type ReactElement, useState } from 'react'
import { errorMessage, http, isStale } from '../../../cms/browser/http.ts'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import type { OrderTicket } from '../../../cms/domain/desks/order-ticket.ts'
import {
  DELIVERED_WITH_NOTES,
  SONG_FILE_TYPES,
  songUpload,
  uploadAdvice,
} from '../../../cms/domain/files/uploads.ts'
import { whenLeftEmpty } from '../../../cms/domain/making/kept-details.ts'
import type { Song } from '../../../cms/payload-types.ts'
import { toast } from '../../client/toast.ts'
import { AiUseField } from '../../ui/AiUseField.tsx'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'

interface Props {
  orderId: string
  upload: NonNullable<OrderTicket['upload']>
  folded: boolean
  onDone: () => void
}

export function SongUpload({ orderId, upload, folded, onDone }: Props): ReactElement {
  const [progress, setProgress] = useState<number | null>(null)
  const [problem, setProblem] = useState('')
  const [notes, setNotes] = useState<Song['soundNotes']>(null)
  const { attach, read: readKept, forget } = useKeptFields(`upload ${orderId}`)
  const isInUse = Boolean(problem) || Object.keys(readKept()).length > 0
  const empty = whenLeftEmpty(upload.keeps)

  async function send(element: HTMLFormElement): Promise<void> {
    const read = songUpload(new FormData(element), orderId, upload)
    if ('problem' in read) return setProblem(read.problem)
    setProblem('')
    setNotes(null)
    setProgress(0)
    try {
      const { doc } = await http.upload<{ doc: Song }>('/api/songs', read.form, {
        onProgress: setProgress,
      })
      setNotes(doc.soundNotes)
      toast('Upload Successful')
      forget()
      element.reset()
      onDone()
    } catch (error) {
      toast('Upload Failed', { tone: 'error' })
      setProblem(errorMessage(error))
      if (isStale(error)) onDone()
    }
    setProgress(null)
  }

  return (
    <>
      <details className="card p-5" open={!folded || isInUse}>
        <summary className="title-sm cursor-pointer">
          {upload.replaces ? 'Replace the file' : 'Upload the finished song'}
        </summary>
        <form
          ref={attach}
          method="post"
          noValidate
          className="mt-4 grid grid-cols-1 gap-4"
          onSubmit={(event) => {
            event.preventDefault()
            void send(event.currentTarget)
          }}
        >
          <TextField
            name="file"
            type="file"
            accept={SONG_FILE_TYPES}
            label="Song file"
            hint={uploadAdvice(upload)}
            error={problem}
          />
          <TextField name="title" label="Title (optional)" hint={empty.title} />
          <TextArea name="lyrics" label="Lyrics (optional)" hint={empty.lyrics} rows={3} />
          <AiUseField placeholder={empty.aiUse} />
          {progress !== null && <UploadProgress share={progress} />}
          <Button type="submit" className="justify-self-start" busy={progress !== null}>
            {upload.replaces ? 'Replace song' : 'Deliver song'}
          </Button>
        </form>
      </details>
      {notes && upload.replaces && (
        <p
          role="alert"
          className="notice notice-warning whitespace-pre-line"
        >{`${DELIVERED_WITH_NOTES}\n${notes}`}</p>
      )}
    </>
  )
}
