import * as z from 'zod/mini'
import { keySchema } from '../catalogue/key-schema.ts'
import { labelledText } from '../values/text.ts'

export const SAMPLE_LIMITS = { title: 100, story: 500, megabytes: 10 }
export const SAMPLE_MAX_BYTES = SAMPLE_LIMITS.megabytes * 1_048_576

export const SAMPLE_FILE_MESSAGES = {
  missing: 'Please select an audio file',
  notAudio: 'Please select a valid audio file',
  tooLarge: `File size must be less than ${SAMPLE_LIMITS.megabytes}MB`,
}

/** The fields beside the file in `POST /api/samples`. */
export const sampleFormSchema = z.object(
  {
    title: labelledText('Title', SAMPLE_LIMITS.title, 'Title is required'),
    genre: keySchema('Genre is required'),
    mood: keySchema('Mood is required'),
    occasion: keySchema('Occasion is required'),
    story: z.nullish(labelledText('Story', SAMPLE_LIMITS.story)),
    /** A form's "no artist" choice is the empty text. */
    artist: z.nullish(z.union([z.literal(''), z.uuid()], 'Invalid artist')),
  },
  'Invalid sample',
)
/**
 * What a form can tell before uploading. A browser leaves the type empty for formats that it does
 * not know, so those go on to the server, which judges every file by its content.
 */
export function sampleFileProblem(file: { type: string; size: number } | undefined): string | null {
  if (!file) return SAMPLE_FILE_MESSAGES.missing
  if (file.type && !file.type.startsWith('audio/')) return SAMPLE_FILE_MESSAGES.notAudio
  return file.size < SAMPLE_MAX_BYTES ? null : SAMPLE_FILE_MESSAGES.tooLarge
}
