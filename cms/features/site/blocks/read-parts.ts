import type { PayloadRequest } from 'payload'
import type { Photo } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { isId } from '../../../http/endpoint.ts'
import type { HomePage, OccasionPage } from '../../../payload-types.ts'
import { type Fill, referenceFiller } from '../copy/read-references.ts'
import { publicPhotos } from '../photos/public-photos.ts'
import { type PublicVideo, publicVideos } from '../videos/public-videos.ts'

type Relation = string | { id: string } | null | undefined
export type StoredSection = NonNullable<(HomePage | OccasionPage)['layout']>[number]

export interface StoredPage {
  layout?: StoredSection[] | null
  cover?: Relation
  meta?: { title?: string | null; description?: string | null; image?: Relation }
}

/** What pages refer to. A photo or video that has been deleted is null. */
export interface Parts {
  fill: Fill
  photo(relation: Relation): Photo | null
  video(relation: Relation): PublicVideo | null
}

function photosIn({ layout, cover, meta }: StoredPage): Relation[] {
  return [cover, meta?.image, ...(layout ?? []).map((row) => ('photo' in row ? row.photo : null))]
}

/** Reads the parts of all these pages at once, however many there are. */
export async function readParts(req: PayloadRequest, pages: StoredPage[]): Promise<Parts> {
  const videos = await publicVideos(req)
  const posters = [...videos.values()].map(({ posterId }) => posterId)
  const ids = [...pages.flatMap(photosIn), ...posters].map((each) => idOf(each)).filter(isId)
  const photos = await publicPhotos(req, [...new Set(ids)])
  return {
    fill: await referenceFiller(req),
    photo: (relation) => photos.get(idOf(relation) ?? '') ?? null,
    video: (relation) => videos.get(idOf(relation) ?? '') ?? null,
  }
}
