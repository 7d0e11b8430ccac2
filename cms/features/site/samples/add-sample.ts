import type { PayloadRequest } from 'payload'
import { namesOf } from '../../../domain/catalogue/song-options.ts'
import { sampleFormSchema } from '../../../domain/site/sample.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Sample } from '../../../payload-types.ts'
import { optionNamed } from '../../platform/cms-fields/option-named.ts'
import { fromArtist, type Waiting } from '../../platform/publishing/waiting-files.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { prepareAudio } from './prepare-audio.ts'

interface NewSample {
  file: { path: string }
  data: Record<string, unknown>
  scratch: string
  fictional?: boolean
  waiting?: Waiting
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

  const { waiting } = upload
  const { file: prepared, measured } = await prepareAudio(upload)
  const file = waiting ? fromArtist(prepared) : prepared
  const data = {
    ...form,
    artist: form.artist || null,
    story: form.story || null,
    ...measured,
    fictional: upload.fictional,
    order: upload.source?.order,
    waitingFor: waiting?.artistId,
  }
  return saveWithFiles(outer, [{ collection: 'samples', file }], async (req) => {
    await upload.source?.claim(req)
    const sample = await req.payload.create({ collection: 'samples', data, file, depth: 0, req })
    await waiting?.join(req, sample.id)
    return sample
  })
}
