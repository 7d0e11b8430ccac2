import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'

export interface ProfileProps {
  profile: StudioProfile
  /** Reads the profile again. */
  reload: () => void
}

export function ProfilePhoto({ profile: { photo }, reload }: ProfileProps): ReactElement {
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
      .upload('/api/studio/photo', uploadForm(file, {}), { onProgress: setProgress })
      .then(reload)
      .catch((error: unknown) => setProblem(errorMessage(error)))
    input.value = ''
    setProgress(null)
  }

  return (
    <div className="flex flex-wrap items-center gap-5">
      {photo ? (
        <img
          src={(photo.sizes[1] ?? photo.sizes[0])?.url}
          alt="Your portrait"
          className="size-40 rounded-card bg-sand object-cover"
        />
      ) : (
        <span className="record relative block w-40" />
      )}
      <div className="grid grow basis-64 grid-cols-1 gap-3">
        <TextField
          type="file"
          accept="image/*,.heic"
          label={photo ? 'Another photo' : 'Photo file'}
          hint={`JPEG, PNG, WebP, AVIF or HEIC, under ${PHOTO_LIMITS.megabytes}MB. Its location data is removed.`}
          error={problem}
          disabled={progress !== null}
          onChange={({ target }) => void send(target)}
        />
        {progress !== null && <UploadProgress share={progress} />}
      </div>
    </div>
  )
}
