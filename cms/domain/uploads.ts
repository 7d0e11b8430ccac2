export const MEGABYTE = 1_048_576

/** No setting allows a larger file, and the server reads no further. */
export const MAX_UPLOAD_MEGABYTES = 200

export const SONG_EXTENSIONS = ['mp3', 'wav', 'm4a']
export const SONG_LIMITS = { title: 100, lyrics: 5000 }
export const WRONG_SONG_FORMAT = 'Please upload an MP3, WAV, or M4A file.'

export function songTooLarge(megabytes: number): string {
  return `File size must be less than ${megabytes}MB.`
}
