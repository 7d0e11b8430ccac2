import path from 'node:path'
import type { File } from 'payload'
import { type AudioLimit, convertToMp3 } from '../../../adapters/audio.ts'
import { type RecordingKind, SHORTEST_RECORDING_SECONDS } from '../../../domain/files/recording.ts'
import { Refusal } from '../../../http/refusal.ts'
import { checkAudio, checkedFile } from '../../platform/uploads/checked-file.ts'

const SPEECH_KBPS = 96
/** A recorder that is stopped by a timer runs a little over. */
const GRACE_SECONDS = 1

/** Checks what a visitor sent, and converts it in `scratch`. */
export async function prepareRecording(
  file: string,
  scratch: string,
  { seconds: longest, tooLong, tooShort }: RecordingKind,
): Promise<{ mp3: File; seconds: number; peaks: number[] }> {
  const limit: AudioLimit = { seconds: longest + GRACE_SECONDS, tooLong, queue: 'visitors' }
  const { seconds, peaks, sound } = await checkAudio(file, 'Please use an audio recording.', limit)
  if (seconds < SHORTEST_RECORDING_SECONDS) throw new Refusal(400, tooShort, { field: 'file' })
  const target = path.join(scratch, 'voice.mp3')
  await convertToMp3(file, target, { kbps: SPEECH_KBPS, peak: sound.peak, queue: limit.queue })
  const mp3 = await checkedFile(target, { extension: 'mp3', mimeType: 'audio/mpeg' })
  // A player counts whole seconds, and would call a quickly spoken name 0:00.
  return { mp3, seconds: Math.max(seconds, 1), peaks }
}
