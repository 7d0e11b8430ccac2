import { randomUUID } from 'node:crypto'
import { stat } from 'node:fs/promises'
import type { File } from 'payload'
import {
  AudioProblem,
  AudioTooLong,
  inspectAudio,
  type Audio,
  type AudioLimit,
} from '../../../adapters/audio.ts'
import { Refusal } from '../../../http/refusal.ts'

/** The file itself is at fault. These refusals are listed on the security dashboard. */
export class FileRefusal extends Refusal {
  readonly reasons: string[]

  constructor(reasons: string[], status = 400) {
    super(status, reasons.join(' '), { field: 'file' })
    this.reasons = reasons
  }
}

/** Hands a checked file to Payload, under a name of our own that gives nothing away. */
export async function checkedFile(
  path: string,
  { extension, mimeType }: { extension: string; mimeType: string },
): Promise<File> {
  return {
    name: `${randomUUID()}.${extension}`,
    mimetype: mimeType,
    size: (await stat(path)).size,
    tempFilePath: path,
    data: Buffer.alloc(0),
  }
}

/** `advice` opens the refusal, and what is wrong with this file follows. */
export async function checkAudio(path: string, advice: string, limit?: AudioLimit): Promise<Audio> {
  return inspectAudio(path, limit).catch((error: unknown) => {
    if (limit && error instanceof AudioTooLong) throw new FileRefusal([error.message])
    throw error instanceof AudioProblem ? new FileRefusal([advice, error.message]) : error
  })
}
