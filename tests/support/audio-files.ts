import { execFileSync } from 'node:child_process'
import { createHash, randomInt } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestFile } from './client.ts'

const FORMATS = {
  wav: { mimeType: 'audio/wav', codec: 'pcm_s16le' },
  mp3: { mimeType: 'audio/mpeg', codec: 'libmp3lame' },
  m4a: { mimeType: 'audio/mp4', codec: 'aac' },
}

const WAV_BYTES_PER_SECOND = 44_100 * 2 * 2

/**
 * A stereo tone at a pitch of its own, fit for `client.upload` and Playwright's `setInputFiles`.
 * `ffmpegArgs` go before the output, so they can choose another codec or brand.
 */
export function audioFile(
  format: keyof typeof FORMATS = 'wav',
  { seconds = 2, name = `song.${format}`, ffmpegArgs = [] as string[] } = {},
): TestFile {
  const { mimeType, codec } = FORMATS[format]
  const folder = mkdtempSync(join(tmpdir(), 'serenade-audio-'))
  const file = join(folder, `tone.${format}`)
  const tone = `sine=frequency=${randomInt(220_000, 880_000) / 1000}:duration=${seconds}`
  try {
    const input = ['-v', 'error', '-f', 'lavfi', '-i', tone]
    execFileSync('ffmpeg', [...input, '-ac', '2', '-c:a', codec, ...ffmpegArgs, file])
    return { name, mimeType, buffer: readFileSync(file) }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** A WAV within a few hundred bytes of this size. */
export function wavOfMegabytes(megabytes: number) {
  return audioFile('wav', { seconds: (megabytes * 1024 * 1024) / WAV_BYTES_PER_SECOND })
}

export function checksum(bytes: Uint8Array) {
  return createHash('sha256').update(bytes).digest('hex')
}

/** Every byte of an MP3 that follows its ID3v2 tag. */
export function withoutTags(mp3: Buffer) {
  if (mp3.toString('latin1', 0, 3) !== 'ID3') return mp3
  return mp3.subarray(10 + ((mp3[6] << 21) | (mp3[7] << 14) | (mp3[8] << 7) | mp3[9]))
}

/** A download has tags of the shop's own, and after them exactly the bytes that were uploaded. */
export function soundChecksum(mp3: Buffer) {
  return checksum(withoutTags(mp3))
}
