import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import type { SharingProps } from './use-sharing.ts'

export function GiftPhoto({ order, sharing, press, reload }: SharingProps): ReactElement {
  const { photoUrl } = sharing
  const [removing, setRemoving] = useState<string | null>(null)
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
      .upload('/api/gift-photos', uploadForm(file, { order: order.id }), {
        onProgress: setProgress,
      })
      .then(reload)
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
      {photoUrl && (
        <div className="flex items-center gap-3">
          <img
            src={photoUrl}
            alt="On the song’s page"
            className="size-20 rounded-control object-cover"
          />
          <Button variant="ghost" size="sm" onClick={() => setRemoving(photoUrl)}>
            Remove Photo
          </Button>
        </div>
      )}
      {photoUrl && removing === photoUrl && (
        <Confirm
          action="Delete the Photo"
          onConfirm={() => press('Photo removed', 'delete share/photo', { seen: { photoUrl } })}
          onClose={() => setRemoving(null)}
        >
          We keep no copy of this photo.
        </Confirm>
      )}
    </div>
  )
}
