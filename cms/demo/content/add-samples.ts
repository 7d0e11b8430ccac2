import { createLocalReq, type Payload } from 'payload'
import { addSample } from '../../features/site/samples/add-sample.ts'
import type { ArtistIds } from './add-artists.ts'
import { asUpload } from './as-upload.ts'
import { recordMp3 } from './music/record.ts'
import { SAMPLES } from './words/samples.ts'

export async function addSamples(payload: Payload, artists: ArtistIds): Promise<void> {
  const files = await Promise.all(
    SAMPLES.map(async (sample) => ({
      name: `${sample.title}.mp3`,
      bytes: await recordMp3(sample.genre, sample.title),
      data: { ...sample, artist: artists[sample.artist] },
    })),
  )
  // One by one and backwards, since the newest sample is listed first.
  let newest: string | undefined
  for (const file of files.toReversed()) {
    const req = await createLocalReq({}, payload)
    newest = (await asUpload(file, (upload) => addSample(req, { ...upload, fictional: true }))).id
  }
  await payload.updateGlobal({ slug: 'home-page', data: { featuredSample: newest } })
}
