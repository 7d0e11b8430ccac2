import type { Seen } from '../values/seen.ts'

export const MEGABYTE = 1_048_576

/** No setting allows a larger file, and the server reads no further. */
export const MAX_UPLOAD_MEGABYTES = 200

export const SONG_EXTENSIONS = ['mp3', 'wav', 'm4a']
export const SONG_LIMITS = { title: 100, lyrics: 5000 }
export const WRONG_SONG_FORMAT = 'Please upload an MP3, WAV, or M4A file.'

export function songTooLarge(megabytes: number): string {
  return `File size must be less than ${megabytes}MB.`
}

export const MAIL_NOT_SENT =
  'The notification e-mail failed, so the customer must be notified manually.'

export const DELIVERED_WITH_NOTES = 'The file is delivered. Please check this:'

/** For the file chooser. It only narrows what is offered: the server judges the content. */
export const SONG_FILE_TYPES = '.mp3,.wav,.m4a,audio/*'

/** Payload's multipart form, which every upload route takes. */
export function uploadForm(file: File, fields: object): FormData {
  const form = new FormData()
  form.set('_payload', JSON.stringify(fields))
  form.set('file', file)
  return form
}

/** The form that `POST /api/songs` takes, made from one with `file`, `title` and `lyrics`. */
export function songUpload(
  typed: FormData,
  order: string,
  { maxMegabytes, seen }: { maxMegabytes: number; seen: Seen },
): { form: FormData } | { problem: string } {
  const { file, ...details } = Object.fromEntries(typed)
  if (!(file instanceof File) || !file.name) return { problem: 'Please select an audio file' }
  if (file.size >= maxMegabytes * MEGABYTE) return { problem: songTooLarge(maxMegabytes) }
  return { form: uploadForm(file, { ...details, order, seen }) }
}

export function uploadAdvice(upload: {
  replaces: boolean
  maxMegabytes: number
  skipsApproval: boolean
}): string {
  const effect = upload.replaces
    ? 'The customer gets this file instead of the current one, and is told by mail.'
    : 'This completes the order, and the customer is told by mail.'
  const override = upload.skipsApproval
    ? ' They have not approved the lyrics yet, as they asked to. Delivering overrides that, and is recorded.'
    : ''
  return `MP3, WAV or M4A, under ${upload.maxMegabytes}MB. ${effect}${override}`
}
