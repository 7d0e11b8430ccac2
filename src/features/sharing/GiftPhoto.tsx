import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import { Button } from '../../ui/Button.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import type { SharingProps } from './use-sharing.ts'

export function GiftPhoto(props: SharingProps & { orderId: string }): ReactElement {
  const { sharing, press, refresh, orderId } = props
  const [progress, setProgress] = useState<number | null>(null)
  const [problem, setProblem] = useState('')

  async function send(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0]
    if (!file) return
    if (file.size >= PHOTO_LIMITS.megabytes * MEGABYTE)
      return setProblem(PHOTO_FILE_MESSAGES.tooLarge)
    setProblem('')
    setProgress(0)
    await http
      .upload('/api/gift-photos', uploadForm(file, { order: orderId }), { onProgress: setProgress })
      .then(refresh)
      .catch((error: unknown) => setProblem(errorMessage(error)))
    input.value = ''
    setProgress(null)
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <TextField
        type="file"
        accept="image/*,.heic"
        label="Photo"
        hint={`Optional, under ${PHOTO_LIMITS.megabytes}MB. Only people with the link see it, and its location data is removed.`}
        error={problem}
        disabled={progress !== null}
        onChange={({ target }) => void send(target)}
      />
      {progress !== null && <UploadProgress share={progress} />}
      {sharing.photoUrl && (
        <div className="flex items-center gap-3">
          <img
            src={sharing.photoUrl}
            alt="On your gift page"
            className="size-20 rounded-control object-cover"
          />
          <Button
            variant="ghost"
            size="sm"
            onClick={() => press('Photo removed', 'share/photo', null)}
          >
            Remove Photo
          </Button>
        </div>
      )}
    </div>
  )
}
