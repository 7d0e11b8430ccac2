import { open } from 'node:fs/promises'
import * as z from 'zod/mini'
import type { Sound } from '../domain/files/sound.ts'
import {
  type MediaOutput,
  type MediaQueue,
  runMediaProgram,
  safeInput,
  UnreadableMedia,
} from './ffmpeg.ts'
import { LEVEL_FILTERS, LOUDNESS_FILTER, METER_LOG, readMeters } from './sound-meter.ts'

/** By ffmpeg's name for the container. */
const FORMATS = {
  mp3: { extension: 'mp3', mimeType: 'audio/mpeg' },
  wav: { extension: 'wav', mimeType: 'audio/wav' },
  mov: { extension: 'm4a', mimeType: 'audio/mp4' },
  flac: { extension: 'flac', mimeType: 'audio/flac' },
  ogg: { extension: 'ogg', mimeType: 'audio/ogg' },
  matroska: { extension: 'webm', mimeType: 'audio/webm' },
  aac: { extension: 'aac', mimeType: 'audio/aac' },
  aiff: { extension: 'aiff', mimeType: 'audio/aiff' },
} as const

export type AudioFormat = (typeof FORMATS)[keyof typeof FORMATS]

export interface Audio extends Pick<AudioFormat, 'extension' | 'mimeType'> {
  seconds: number
  /** Loudness from 0 to 100, in equal slices. */
  peaks: number[]
  sound: Sound
}

export interface AudioLimit {
  /** Nothing much beyond this is decoded. */
  seconds: number
  tooLong: string
  queue: MediaQueue
}

/** What is wrong with a file, in a sentence for the person who sent it. */
export class AudioProblem extends Error {}
export class AudioTooLong extends AudioProblem {}

export const MAX_AUDIO_MINUTES = 30
const USUAL_LIMIT: AudioLimit = {
  seconds: MAX_AUDIO_MINUTES * 60,
  tooLong: `The audio must be shorter than ${MAX_AUDIO_MINUTES} minutes.`,
  queue: 'shop',
}
/** Encoding raises the peaks a little, so an MP3 is made this far below full scale. */
const HEADROOM_DB = 1
const ENCODING_ATTEMPTS = 4
const LOSSLESS = /^(pcm_|alac$|flac$)/
const PEAK_COUNT = 64
const LISTENING_RATE = 8000
const DAMAGED = 'The audio is damaged or cut short. Please export it again.'

const probeSchema = z.object({
  format: z.object({ format_name: z.string(), duration: z.optional(z.string()) }),
  streams: z.array(
    z.object({
      codec_type: z.optional(z.string()),
      codec_name: z.optional(z.string()),
      bit_rate: z.optional(z.string()),
      disposition: z.object({ attached_pic: z.number() }),
    }),
  ),
})

function input(file: string): string[] {
  return safeInput(file, Object.keys(FORMATS))
}

async function run(
  program: 'ffmpeg' | 'ffprobe',
  args: string[],
  queue: MediaQueue,
  problem = DAMAGED,
): Promise<MediaOutput> {
  return runMediaProgram(program, args, queue).catch((error: unknown) => {
    throw error instanceof UnreadableMedia ? new AudioProblem(problem) : error
  })
}

/** ffmpeg plays a WAV up to where it stops without a word, so its declared size is checked here. */
async function isCutWav(file: string): Promise<boolean> {
  await using handle = await open(file)
  const { buffer } = await handle.read(Buffer.alloc(8), 0, 8, 0)
  const declared = buffer.readUInt32LE(4)
  // A program that streams its output cannot know the size, and writes a huge one.
  return declared < 0x7fff0000 && (await handle.stat()).size < declared * 0.99
}

function peaksOf(samples: Int16Array): number[] {
  const loudness = Array.from({ length: PEAK_COUNT }, (_, index) => {
    const size = samples.length / PEAK_COUNT
    const slice = samples.subarray(Math.floor(index * size), Math.ceil((index + 1) * size))
    let sum = 0
    for (let at = 0; at < slice.length; at++) sum += (slice[at] ?? 0) ** 2
    return Math.sqrt(sum / Math.max(1, slice.length))
  })
  const loudest = Math.max(1, ...loudness)
  return loudness.map((value) => Math.round((value / loudest) * 100))
}

/** Judges a file by what is inside, never by its name, and plays it through once to be sure. */
export async function inspectAudio(file: string, limit = USUAL_LIMIT): Promise<Audio> {
  const probe = await run(
    'ffprobe',
    [...input(file), '-show_format', '-show_streams', '-of', 'json'],
    limit.queue,
    'The file does not hold audio that can be read.',
  )
  const { format, streams } = probeSchema.parse(JSON.parse(probe.output.toString()))
  const stream = streams.find((s) => s.codec_type === 'audio')
  if (!stream) throw new AudioProblem('The file holds no audio.')
  // Cover art counts as a video stream.
  if (streams.some((s) => s.codec_type === 'video' && !s.disposition.attached_pic)) {
    throw new AudioProblem('The file is a video.')
  }
  const kind = FORMATS[format.format_name.split(',')[0] as keyof typeof FORMATS]

  const metered = ['-map', '0:a:0', '-af', `${LEVEL_FILTERS},${LOUDNESS_FILTER}`, ...METER_LOG]
  const mono = ['-t', String(limit.seconds + 1), '-ac', '1', '-ar', String(LISTENING_RATE)]
  const { output, complaints } = await run(
    'ffmpeg',
    [...input(file), ...metered, ...mono, '-f', 's16le', '-'],
    limit.queue,
  )
  const samples = new Int16Array(Uint8Array.from(output).buffer, 0, output.length >> 1)
  const seconds = samples.length / LISTENING_RATE
  if (seconds > limit.seconds) throw new AudioTooLong(limit.tooLong)

  // An MP3 without a header has no declared length: ffprobe only guesses one.
  const declared = probe.complaints.includes('Estimating duration') ? 0 : Number(format.duration)
  const cut =
    seconds < declared * 0.98 - 0.15 || (kind.extension === 'wav' && (await isCutWav(file)))
  const levels = readMeters(complaints)
  if (cut || seconds === 0 || levels.channels.some(Number.isNaN)) throw new AudioProblem(DAMAGED)

  const isLossy = stream.bit_rate && !LOSSLESS.test(stream.codec_name ?? '')
  const sound = { ...levels, kbps: isLossy ? Math.round(Number(stream.bit_rate) / 1000) : null }
  return { ...kind, seconds: Math.round(seconds * 100) / 100, peaks: peaksOf(samples), sound }
}

interface Conversion {
  kbps: number
  /** The file's own peak in dB, where it was measured. Knowing it saves a second encoding. */
  peak?: number
  queue?: MediaQueue
}

/**
 * Every browser plays the result. Tags and cover art are left behind. It is turned down as far as
 * it takes to stay under full scale, and never turned up.
 */
export async function convertToMp3(
  file: string,
  target: string,
  { kbps, peak = -HEADROOM_DB, queue = 'shop' }: Conversion,
): Promise<void> {
  const stream = ['-map', '0:a:0', '-map_metadata', '-1']
  const encoding = ['-c:a', 'libmp3lame', '-b:a', `${kbps}k`, '-f', 'mp3', '-y', `file:${target}`]
  let gain = Math.min(0, -HEADROOM_DB - peak)
  for (let attempt = 0; attempt < ENCODING_ATTEMPTS; attempt++) {
    // Sample rates below 32 kHz stop at 160 kbps.
    const filters = `volume=${gain.toFixed(2)}dB,aformat=f=fltp:r=44100|48000:cl=mono|stereo`
    await run('ffmpeg', [...input(file), ...stream, '-af', filters, ...encoding], queue)
    // How far the encoder overshoots depends on the music, so the result is measured.
    const metering = [...input(target), '-af', LEVEL_FILTERS, ...METER_LOG, '-f', 'null', '-']
    const result = readMeters((await run('ffmpeg', metering, queue)).complaints)
    if (result.peak < 0) return
    gain -= result.peak + HEADROOM_DB
  }
  throw new AudioProblem(DAMAGED)
}
