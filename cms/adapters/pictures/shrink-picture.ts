import { execFile } from 'node:child_process'
import path from 'node:path'
import PQueue from 'p-queue'

export interface PictureTask {
  file: string
  longestSide: number
  quality: number
  /** For a logo: SVG is taken too, and no detail is lost. */
  isDrawing?: boolean
  maxMegapixels: number
  /** The memory that the converting process may fill. */
  maxMegabytes: number
}

/** The converter's exit codes. Node's own end at 14. */
export const PICTURE_FAULTS = { unreadable: 64, tooManyPixels: 65 }

export type PictureOutcome = { webp: Buffer } | { fault: keyof typeof PICTURE_FAULTS | 'tooHeavy' }

const CONVERTER = path.join(import.meta.dirname, 'converter.ts')
const TIME_LIMIT_MS = 120_000

const converting = new PQueue({ concurrency: 1 })
const queuesBySender = new Map<string, PQueue>()

function runConverter(task: PictureTask): Promise<PictureOutcome> {
  const options = {
    encoding: 'buffer',
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    maxBuffer: 32 * 1_048_576,
  } as const
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [CONVERTER, JSON.stringify(task)], options, (error, webp) => {
      if (!error) resolve({ webp })
      else if (error.signal === 'SIGKILL') resolve({ fault: 'tooHeavy' })
      else if (error.code === PICTURE_FAULTS.tooManyPixels) resolve({ fault: 'tooManyPixels' })
      else if (error.code === PICTURE_FAULTS.unreadable) resolve({ fault: 'unreadable' })
      else reject(error)
    })
  })
}

/**
 * A small file can unfold to gigabytes, so pictures are opened in a process of their own, one at a
 * time. Senders take turns: whoever sends twenty delays the next person by one.
 */
export function shrinkPicture(task: PictureTask, sender: string): Promise<PictureOutcome> {
  const own = queuesBySender.get(sender) ?? new PQueue({ concurrency: 1 })
  queuesBySender.set(sender, own)
  const outcome = own.add(() => converting.add(() => runConverter(task)))
  void own.onIdle().then(() => queuesBySender.delete(sender))
  return outcome
}
