import path from 'node:path'
import type { PayloadRequest } from 'payload'
import { convertToMp3 } from '../../../adapters/audio.ts'
import { namesOf } from '../../../domain/catalogue/song-options.ts'
import { SAMPLE_FILE_MESSAGES, sampleFormSchema } from '../../../domain/site/sample.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Sample } from '../../../payload-types.ts'
import { optionNamed } from '../../platform/cms-fields/option-named.ts'
import { checkAudio, checkedFile } from '../../platform/uploads/checked-file.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import { optionRows } from '../song-options/option-rows.ts'

const MP3 = { extension: 'mp3', mimeType: 'audio/mpeg' }
export const STREAMING_KBPS = 192

interface NewSample {
  file: { path: string }
  data: Record<string, unknown>
  scratch: string
  fictional?: boolean
  /** For a customer's song. `claim` runs in the transaction that saves the sample, and may refuse. */
  source?: { order: string; claim(req: PayloadRequest): Promise<void> }
}

export const SAMPLE_OPTIONS = { genre: 'genres', mood: 'moods', occasion: 'occasions' } as const

/** Reads names as keys. What the shop does not have counts as missing, before any file is converted. */
async function chosenKeys(req: PayloadRequest, { data }: NewSample): Promise<object> {
  const keys: Record<string, unknown> = {}
  for (const [field, list] of Object.entries(SAMPLE_OPTIONS)) {
    const rows = await optionRows(req, list)
    const key = optionNamed(namesOf(rows), data[field])
    keys[field] = rows.find((row) => row.key === key)?.key
  }
  return keys
}

/** Stores an MP3 whatever came in, since that is the one format that every browser plays. */
export async function addSample(outer: PayloadRequest, upload: NewSample): Promise<Sample> {
  const form = parseInput(sampleFormSchema, {
    ...upload.data,
    ...(await chosenKeys(outer, upload)),
  })
  const where = { id: { equals: form.artist } }
  if (
    form.artist &&
    (await outer.payload.count({ collection: 'artists', where, req: outer })).totalDocs === 0
  ) {
    throw new Refusal(400, 'Artist not found', { field: 'artist' })
  }

  let playable = upload.file.path
  const { extension, seconds, peaks, sound } = await checkAudio(
    playable,
    `${SAMPLE_FILE_MESSAGES.notAudio}.`,
  )
  if (extension !== MP3.extension) {
    playable = path.join(upload.scratch, 'playable.mp3')
    await convertToMp3(upload.file.path, playable, { kbps: STREAMING_KBPS, peak: sound.peak })
  }
  const file = await checkedFile(playable, MP3)
  const data = {
    ...form,
    artist: form.artist || null,
    story: form.story || null,
    seconds,
    peaks,
    fictional: upload.fictional,
    order: upload.source?.order,
  }
  return saveWithFiles(outer, [{ collection: 'samples', file }], async (req) => {
    await upload.source?.claim(req)
    return req.payload.create({ collection: 'samples', data, file, depth: 0, req })
  })
}
