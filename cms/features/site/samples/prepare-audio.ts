import path from 'node:path'
import type { File } from 'payload'
import { convertToMp3 } from '../../../adapters/audio.ts'
import { SAMPLE_FILE_MESSAGES } from '../../../domain/site/sample.ts'
import type { Sample } from '../../../payload-types.ts'
import { checkAudio, checkedFile } from '../../platform/uploads/checked-file.ts'

const MP3 = { extension: 'mp3', mimeType: 'audio/mpeg' }
export const STREAMING_KBPS = 192

/** Gives an MP3 whatever came in, since that is the one format that every browser plays. */
export async function prepareAudio(upload: {
  file: { path: string }
  scratch: string
}): Promise<{ file: File; measured: Pick<Sample, 'seconds' | 'peaks'> }> {
  let playable = upload.file.path
  const { extension, seconds, peaks, sound } = await checkAudio(
    playable,
    `${SAMPLE_FILE_MESSAGES.notAudio}.`,
  )
  if (extension !== MP3.extension) {
    playable = path.join(upload.scratch, 'playable.mp3')
    await convertToMp3(upload.file.path, playable, { kbps: STREAMING_KBPS, peak: sound.peak })
  }
  return { file: await checkedFile(playable, MP3), measured: { seconds, peaks } }
}
