import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { query } from '../../../adapters/database.ts'
import type { Photo } from '../../../domain/site/snapshot.ts'
import { WIDTHS } from './photo-widths.ts'

interface Stored {
  id: string
  alt: string | null
  sizes: [filename: string | null, width: number | null, height: number | null][]
}

const SIZES = Object.keys(WIDTHS)
  .map(
    (size) => `json_build_array(sizes_${size}_filename, sizes_${size}_width, sizes_${size}_height)`,
  )
  .join(', ')

function describe({ alt, sizes }: Stored): Photo {
  // A small original gives several sizes of one width.
  const byWidth = new Map<number, Photo['sizes'][number]>()
  for (const [filename, width, height] of sizes) {
    if (!filename || !width || !height) continue
    byWidth.set(width, { url: `/api/photos/file/${encodeURIComponent(filename)}`, width, height })
  }
  return {
    alt: alt ?? '',
    sizes: [...byWidth.values()].sort((one, other) => one.width - other.width),
  }
}

/** By id. In SQL, because Payload's reading of a thousand documents would hold up visitors. */
export async function publicPhotos(
  req: PayloadRequest,
  ids: string[],
): Promise<Map<string, Photo>> {
  const stored = await query<Stored>(
    req,
    sql`select id, alt, json_build_array(${sql.raw(SIZES)}) as sizes
      from photos where id = any(${sql.param(ids)}::uuid[])`,
  )
  const photos = stored.map((photo) => [photo.id, describe(photo)] as const)
  return new Map(photos.filter(([, { sizes }]) => sizes.length > 0))
}
