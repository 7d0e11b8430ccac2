import { open } from 'node:fs/promises'
import * as z from 'zod/mini'
import { runMediaProgram, safeInput, UnreadableMedia } from './ffmpeg.ts'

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
}

/** What is wrong with a file, in a sentence for the person who sent it. */
export class AudioProblem extends Error {}

export const MAX_AUDIO_MINUTES = 30
const PEAK_COUNT = 64
const LISTENING_RATE = 8000
const DAMAGED = 'The audio is damaged or cut short. Please export it again.'

const probeSchema = z.object({
  format: z.object({ format_name: z.string(), duration: z.optional(z.string()) }),
  streams: z.array(
    z.object({
      codec_type: z.optional(z.string()),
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
  problem: string,
): ReturnType<typeof runMediaProgram> {
  return runMediaProgram(program, args).catch((error: unknown) => {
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
export async function inspectAudio(file: string): Promise<Audio> {
  const probe = await run(
    'ffprobe',
    [...input(file), '-show_format', '-show_streams', '-of', 'json'],
    'The file does not hold audio that can be read.',
  )
  const { format, streams } = probeSchema.parse(JSON.parse(probe.output.toString()))
  if (!streams.some((s) => s.codec_type === 'audio')) {
    throw new AudioProblem('The file holds no audio.')
  }
  // Cover art counts as a video stream.
  if (streams.some((s) => s.codec_type === 'video' && !s.disposition.attached_pic)) {
    throw new AudioProblem('The file is a video.')
  }
  const kind = FORMATS[format.format_name.split(',')[0] as keyof typeof FORMATS]

  const limit = String(MAX_AUDIO_MINUTES * 60 + 1)
  const mono = ['-map', '0:a:0', '-t', limit, '-ac', '1', '-ar', String(LISTENING_RATE)]
  const { output } = await run('ffmpeg', [...input(file), ...mono, '-f', 's16le', '-'], DAMAGED)
  const samples = new Int16Array(Uint8Array.from(output).buffer, 0, output.length >> 1)
  const seconds = samples.length / LISTENING_RATE
  if (seconds > MAX_AUDIO_MINUTES * 60) {
    throw new AudioProblem(`The audio must be shorter than ${MAX_AUDIO_MINUTES} minutes.`)
  }

  // An MP3 without a header has no declared length: ffprobe only guesses one.
  const declared = probe.complaints.includes('Estimating duration') ? 0 : Number(format.duration)
  const cut =
    seconds < declared * 0.98 - 0.15 || (kind.extension === 'wav' && (await isCutWav(file)))
  if (cut || seconds === 0) throw new AudioProblem(DAMAGED)
  return { ...kind, seconds: Math.round(seconds * 100) / 100, peaks: peaksOf(samples) }
}

/** Every browser plays the result. Tags and cover art are left behind. */
export async function convertToMp3(file: string, target: string, kbps = 320): Promise<void> {
  // Sample rates below 32 kHz stop at 160 kbps.
  const stream = [
    '-map',
    '0:a:0',
    '-map_metadata',
    '-1',
    '-af',
    'aformat=r=44100|48000:cl=mono|stereo',
  ]
  const encoding = ['-c:a', 'libmp3lame', '-b:a', `${kbps}k`, '-f', 'mp3', '-y', `file:${target}`]
  await run('ffmpeg', [...input(file), ...stream, ...encoding], DAMAGED)
}
