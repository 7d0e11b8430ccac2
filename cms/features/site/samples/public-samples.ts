import type { PayloadRequest } from 'payload'
import type { PublicSample } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Sample } from '../../../payload-types.ts'

export function audioUrl({ filename }: Pick<Sample, 'filename'>): string {
  return `/api/samples/file/${filename}`
}

export async function publicSamples(req: PayloadRequest): Promise<PublicSample[]> {
  const { docs } = await req.payload.find({
    collection: 'samples',
    pagination: false,
    depth: 0,
    req,
  })
  return docs.map((sample) => ({
    id: sample.id,
    title: sample.title,
    artistId: idOf(sample.artist),
    occasion: sample.occasion,
    genre: sample.genre,
    mood: sample.mood,
    story: sample.story || null,
    track: { url: audioUrl(sample), seconds: sample.seconds ?? 0, peaks: sample.peaks ?? [] },
  }))
}
