import type { PayloadRequest, Where } from 'payload'
import type { PublicSample } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Sample } from '../../../payload-types.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { NOT_WAITING } from '../../platform/publishing/waiting-files.ts'

/** An artist's samples leave the site with the artist, and come back with them. */
export const PUBLIC_SAMPLES: Where = {
  and: [
    NOT_WAITING,
    { or: [{ artist: { exists: false } }, { 'artist._status': { equals: 'published' } }] },
  ],
}

export function audioUrl({ filename }: Pick<Sample, 'filename'>): string {
  return `/api/samples/file/${filename}`
}

export async function publicSamples(req: PayloadRequest): Promise<PublicSample[]> {
  const docs = await findForSite(req, 'samples', { where: PUBLIC_SAMPLES })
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
