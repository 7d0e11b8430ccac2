import { execFile } from 'node:child_process'
import { setPriority } from 'node:os'
import PQueue from 'p-queue'

const TIME_LIMIT_MS = 180_000

/** What anyone can send waits in a queue of its own, so that it never holds up a song. */
const QUEUES = {
  shop: new PQueue({ concurrency: 2 }),
  visitors: new PQueue({ concurrency: 1 }),
  // Whole songs from strangers, which must not keep a buyer's recording of a name waiting.
  applicants: new PQueue({ concurrency: 1 }),
  // These take minutes.
  videos: new PQueue({ concurrency: 1 }),
}
export type MediaQueue = keyof typeof QUEUES

export interface MediaOutput {
  output: Buffer
  complaints: string
}

/** The program ran and did not like its input, as opposed to being missing or out of space. */
export class UnreadableMedia extends Error {}

/** ffmpeg follows playlists and addresses named inside a file, unless it is held to these. */
export function safeInput(file: string, formats: string[]): string[] {
  return [
    '-protocol_whitelist',
    'file',
    '-format_whitelist',
    formats.join(','),
    '-i',
    `file:${file}`,
  ]
}

/** Runs a few at a time and at low priority, so that uploads do not slow the shop's pages. */
export function runMediaProgram(
  program: 'ffmpeg' | 'ffprobe',
  args: string[],
  queue: MediaQueue = 'shop',
): Promise<MediaOutput> {
  return QUEUES[queue].add(
    () =>
      new Promise<MediaOutput>((resolve, reject) => {
        const options = {
          encoding: 'buffer',
          timeout: TIME_LIMIT_MS,
          killSignal: 'SIGKILL',
          maxBuffer: 64 * 1_048_576,
        } as const
        const child = execFile(
          program,
          ['-v', 'warning', ...args],
          options,
          (error, output, stderr) => {
            const complaints = stderr.toString()
            if (!error) resolve({ output, complaints })
            else if (complaints.includes('No space left'))
              reject(Object.assign(error, { code: 'ENOSPC' }))
            else reject(typeof error.code === 'number' ? new UnreadableMedia(complaints) : error)
          },
        )
        child.stdin?.end()
        if (child.pid) lowerPriority(child.pid)
      }),
  )
}

function lowerPriority(pid: number): void {
  try {
    setPriority(pid, 10)
  } catch {
    // It has already finished.
  }
}
