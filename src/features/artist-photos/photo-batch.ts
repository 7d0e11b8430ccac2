import { errorMessage, http } from '../../../cms/browser/http.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'

export const BATCH_SIZE = 10

export interface ChosenPhoto {
  key: number
  file: File
  /** Empty until an artist is matched or chosen. */
  artistId: string
  /** Set once the file is stored, so that a second try does not store it twice. */
  photoId?: string
  /** The share sent so far, while it is being uploaded. */
  sent?: number
  problem?: string
  done?: boolean
}

function problemWith(photo: ChosenPhoto, batch: ChosenPhoto[]): string | undefined {
  if (photo.file.size >= PHOTO_LIMITS.megabytes * MEGABYTE) return PHOTO_FILE_MESSAGES.tooLarge
  if (!photo.artistId) return 'Please choose the artist in this photo.'
  const shared = batch.some(({ key, artistId }) => key !== photo.key && artistId === photo.artistId)
  return shared ? 'Another photo here is for the same artist. Please keep one.' : undefined
}

/** Stores one photo of the batch and puts it on its artist's profile, reporting each change. */
export async function sendPhoto(
  photo: ChosenPhoto,
  batch: ChosenPhoto[],
  report: (change: Partial<ChosenPhoto>) => void,
): Promise<void> {
  const problem = problemWith(photo, batch)
  if (problem) return report({ problem })

  report({ problem: undefined, sent: 0 })
  try {
    let { photoId } = photo
    if (!photoId) {
      const { doc } = await http.upload<{ doc: { id: string } }>(
        '/api/photos',
        uploadForm(photo.file, {}),
        {
          onProgress: (sent) => report({ sent }),
        },
      )
      photoId = doc.id
      report({ photoId })
    }
    await http.post(`/api/artists/${photo.artistId}/photo`, { photo: photoId })
    report({ sent: undefined, done: true })
  } catch (error) {
    report({ sent: undefined, problem: errorMessage(error) })
  }
}
