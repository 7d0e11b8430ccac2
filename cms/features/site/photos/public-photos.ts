import { inArray, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { photos } from '../../../db-schema.ts'
import type { Photo } from '../../../domain/site/snapshot.ts'
import { WIDTHS } from './photo-widths.ts'

type StoredSize = [filename: string | null, width: number | null, height: number | null]

const eachSize = (Object.keys(WIDTHS) as (keyof typeof WIDTHS)[]).map(
  (size) => sql`json_build_array(${photos[`sizes_${size}_filename`]},
    ${photos[`sizes_${size}_width`]}, ${photos[`sizes_${size}_height`]})`,
)
const storedSizes = sql<StoredSize[]>`json_build_array(${sql.join(eachSize, sql`, `)})`

function describe(photo: { alt: string | null; sizes: StoredSize[] }): Photo {
  // A small original gives several sizes of one width.
  const byWidth = new Map<number, Photo['sizes'][number]>()
  for (const [filename, width, height] of photo.sizes) {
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
  const stored = await database(req)
    .select({ id: photos.id, alt: photos.alt, sizes: storedSizes })
    .from(photos)
    .where(inArray(photos.id, ids))
  const described = stored.map((photo) => [photo.id, describe(photo)] as const)
  return new Map(described.filter(([, { sizes }]) => sizes.length > 0))
}
