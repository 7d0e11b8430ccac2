import { useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import { GIFT_LIMITS, tooManyPhotos } from '../../../cms/domain/giving/gift.ts'
import type { SharingProps } from './use-sharing.ts'

interface PhotoUploads {
  /** Which photo of how many is on its way, and how much of it has been sent. */
  progress: { number: number; of: number; share: number } | null
  /** Each names the files that it is about. */
  problems: string[]
  add: (files: File[]) => Promise<void>
}

/** One at a time, so that they keep the order in which they were chosen. A bad one stops no other. */
export function usePhotoUploads({ order, sharing, refresh }: SharingProps): PhotoUploads {
  const [progress, setProgress] = useState<PhotoUploads['progress']>(null)
  const [problems, setProblems] = useState<string[]>([])

  /** Gives the reason if it was not added. */
  async function send(file: File, onProgress: (share: number) => void): Promise<string | null> {
    if (file.size >= PHOTO_LIMITS.megabytes * MEGABYTE) return PHOTO_FILE_MESSAGES.tooLarge
    onProgress(0)
    return http
      .upload('/api/gift-photos', uploadForm(file, { order: order.id, add: true }), { onProgress })
      .then(() => null, errorMessage)
      .finally(refresh)
  }

  async function add(files: File[]): Promise<void> {
    const report = (problem: string): void => setProblems((others) => [...others, problem])
    let room = GIFT_LIMITS.photos - sharing.photos.length
    setProblems([])
    for (const [index, file] of files.entries()) {
      if (room <= 0) {
        report(tooManyPhotos(files.slice(index).map(({ name }) => name)))
        break
      }
      const of = Math.min(files.length, index + room)
      const problem = await send(file, (share) => setProgress({ number: index + 1, of, share }))
      const name = `“${file.name}”`
      if (problem) report(problem.includes(name) ? problem : `${name}: ${problem}`)
      else room--
    }
    setProgress(null)
  }

  return { progress, problems, add }
}
