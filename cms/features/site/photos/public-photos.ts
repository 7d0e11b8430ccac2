import { inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { photos } from '../../../db-schema.ts'
import type { Photo } from '../../../domain/site/snapshot.ts'
import { WIDTHS } from './photo-widths.ts'

const SIZES = Object.keys(WIDTHS) as (keyof typeof WIDTHS)[]

function describe(photo: typeof photos.$inferSelect): Photo {
  // A small original gives several sizes of one width.
  const byWidth = new Map<number, Photo['sizes'][number]>()
  for (const size of SIZES) {
    const filename = photo[`sizes_${size}_filename`]
    const [width, height] = [photo[`sizes_${size}_width`], photo[`sizes_${size}_height`]]
    if (!filename || !width || !height) continue
    byWidth.set(width, { url: `/api/photos/file/${encodeURIComponent(filename)}`, width, height })
  }
  return {
    alt: photo.alt ?? '',
    sizes: [...byWidth.values()].sort((one, other) => one.width - other.width),
  }
}

/** By id. With Drizzle, because Payload's reading of a thousand documents would hold up visitors. */
export async function publicPhotos(
  req: PayloadRequest,
  ids: string[],
): Promise<Map<string, Photo>> {
  const stored = await database(req).select().from(photos).where(inArray(photos.id, ids))
  const described = stored.map((photo) => [photo.id, describe(photo)] as const)
  return new Map(described.filter(([, { sizes }]) => sizes.length > 0))
}
