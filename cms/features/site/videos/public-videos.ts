import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'

export interface PublicVideo {
  url: string
  posterId: string | null
}

/** By id. */
export async function publicVideos(req: PayloadRequest): Promise<Map<string, PublicVideo>> {
  const videos = await findForSite(req, 'videos')
  return new Map(
    videos.map(({ id, filename, poster }) => [
      id,
      { url: `/api/videos/file/${filename}`, posterId: idOf(poster) },
    ]),
  )
}
