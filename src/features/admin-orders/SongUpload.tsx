import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { OrderTicket } from '../../../cms/domain/desks/order-ticket.ts'
import { SONG_FILE_TYPES, songUpload, uploadAdvice } from '../../../cms/domain/files/uploads.ts'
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

  async function send(element: HTMLFormElement): Promise<void> {
    const read = songUpload(new FormData(element), orderId, upload.maxMegabytes)
    if ('problem' in read) return setProblem(read.problem)
    setProblem('')
    setProgress(0)
    try {
      await http.upload('/api/songs', read.form, { onProgress: setProgress })
      toast('Upload Successful')
      element.reset()
      onDone()
    } catch (error) {
      toast('Upload Failed', { tone: 'error' })
      setProblem(errorMessage(error))
    }
    setProgress(null)
  }

  return (
    <details className="card p-5" open={!folded}>
      <summary className="title-sm cursor-pointer">
        {upload.replaces ? 'Replace the file' : 'Upload the finished song'}
      </summary>
      <form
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
        <TextField name="title" label="Title (optional)" />
        <TextArea name="lyrics" label="Lyrics (optional)" rows={3} />
        <AiUseField />
        {progress !== null && <UploadProgress share={progress} />}
        <Button type="submit" className="justify-self-start" busy={progress !== null}>
          {upload.replaces ? 'Replace song' : 'Deliver song'}
        </Button>
      </form>
    </details>
  )
}
