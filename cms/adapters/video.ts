import * as z from 'zod/mini'
import { VIDEO_LIMITS } from '../domain/files/video.ts'
import { runMediaProgram, safeInput, UnreadableMedia } from './ffmpeg.ts'

export class VideoProblem extends Error {
  readonly fault: 'notVideo' | 'tooLong' | 'tooHeavy'

  constructor(fault: VideoProblem['fault']) {
    super(fault)
    this.fault = fault
  }
}

const MAX_SECONDS = VIDEO_LIMITS.minutes * 60
const MAX_PIXELS = 4096 * 4096
/** Above this a video would stall on an ordinary connection. */
const MAX_KEPT_BITS_PER_SECOND = 6_000_000
const FIT_720P = `scale='min(1280,iw)':'min(1280,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2`
// Phones film in HDR, whose colours look washed out in an ordinary video unless they are converted.
const FROM_HDR = 'format=yuv420p10le,colorspace=all=bt709:iall=bt2020:format=yuv420p'

const probeSchema = z.object({
  format: z.object({ duration: z.optional(z.string()), bit_rate: z.optional(z.string()) }),
  streams: z.array(
    z.object({
      codec_name: z.optional(z.string()),
      pix_fmt: z.optional(z.string()),
      color_primaries: z.optional(z.string()),
      width: z._default(z.number(), 0),
      height: z._default(z.number(), 0),
    }),
  ),
})

const input = (file: string): string[] => safeInput(file, ['mov', 'matroska', 'avi'])

async function run(program: 'ffmpeg' | 'ffprobe', args: string[]): Promise<Buffer> {
  const { output } = await runMediaProgram(program, args, 'videos').catch((error: Error) => {
    if (error instanceof UnreadableMedia) throw new VideoProblem('notVideo')
    throw 'killed' in error && error.killed ? new VideoProblem('tooHeavy') : error
  })
  return output
}

type Picture = z.infer<typeof probeSchema>['streams'][number] & { seconds: number; rate: number }

async function inspect(file: string): Promise<Picture> {
  // The capital V leaves out a song's cover art.
  const wanted = ['-select_streams', 'V:0', '-show_format', '-show_streams', '-of', 'json']
  const output = await run('ffprobe', [...input(file), ...wanted])
  const { format, streams } = probeSchema.parse(JSON.parse(output.toString()))
  const [stream] = streams
  if (!stream?.width) throw new VideoProblem('notVideo')
  // A browser's own recording does not say how long it is.
  const seconds = Number(format.duration) || 0
  if (seconds > MAX_SECONDS) throw new VideoProblem('tooLong')
  if (stream.width * stream.height > MAX_PIXELS) throw new VideoProblem('tooHeavy')
  return { ...stream, seconds, rate: Number(format.bit_rate) }
}

function pictureEncoding({ codec_name, pix_fmt, color_primaries, rate }: Picture): string[] {
  const playsAsItIs = codec_name === 'h264' && pix_fmt === 'yuv420p'
  if (playsAsItIs && rate <= MAX_KEPT_BITS_PER_SECOND) return ['-c:v', 'copy']
  const filters = [FIT_720P, color_primaries === 'bt2020' ? FROM_HDR : 'format=yuv420p']
  const quality = ['-preset', 'veryfast', '-crf', '23', '-maxrate', '4M', '-bufsize', '8M']
  return ['-vf', filters.join(), '-fpsmax', '30', '-c:v', 'libx264', ...quality]
}

/**
 * Writes an MP4 that every browser starts before it has all of it, without the camera's notes on
 * where it was filmed, and an upright still from near its start.
 */
export async function convertVideo(
  file: string,
  target: { video: string; still: string },
): Promise<void> {
  const original = await inspect(file)
  await run('ffmpeg', [
    ...input(file),
    ...['-map', '0:V:0', '-map', '0:a:0?', '-map_metadata', '-1', '-map_chapters', '-1'],
    ...['-t', String(MAX_SECONDS + 1), ...pictureEncoding(original)],
    ...['-c:a', 'aac', '-b:a', '160k', '-ac', '2'],
    ...['-movflags', '+faststart', '-f', 'mp4', '-y', `file:${target.video}`],
  ])
  const { seconds } = await inspect(target.video)
  // ffmpeg converts a file that was cut short as far as it goes, without failing.
  if (seconds < original.seconds * 0.9 - 0.5) throw new VideoProblem('notVideo')
  const frame = ['-vf', 'thumbnail=30', '-frames:v', '1', '-q:v', '2', '-f', 'mjpeg']
  await run('ffmpeg', [...input(target.video), ...frame, '-y', `file:${target.still}`])
}
