import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import type { ShownPhoto } from '../../../domain/giving/gift.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { Order } from '../../../payload-types.ts'
import type { PhotoSize } from './photo-collection.ts'
import { type PhotoRow, photosOf } from './photo-store.ts'

export const photoQuery = z.object({
  id: z.optional(z.string()),
  size: z._default(
    z.enum(['small', 'phone', 'tv'], 'The size must be small, phone or tv.'),
    'phone',
  ),
})

interface SizedFile {
  filename: string
  width: number
}

/** A photo that is smaller than a size has no file for it, and stands in itself. */
function sizesOf(photo: PhotoRow): Record<PhotoSize, SizedFile> {
  const sized = (filename: string | null, width: number | null): SizedFile => ({
    filename: String(filename ?? photo.filename),
    width: Number(width ?? photo.width),
  })
  return {
    small: sized(photo.sizes_small_filename, photo.sizes_small_width),
    phone: sized(photo.sizes_phone_filename, photo.sizes_phone_width),
    tv: sized(photo.filename, photo.width),
  }
}

/** `route` is the address that sends photos, and `extra` the rest of its query. */
export function showPhoto(photo: PhotoRow, route: string, extra = ''): ShownPhoto {
  const url = `${route}?id=${photo.id}${extra}`
  // A width may be named only once.
  const byWidth = new Map(
    Object.entries(sizesOf(photo)).map(([size, { width }]) => [width, `${url}&size=${size}`]),
  )
  return {
    url: `${url}&size=phone`,
    srcset: [...byWidth].map(([width, address]) => `${address} ${width}w`).join(', '),
    width: Number(photo.width),
    height: Number(photo.height),
  }
}

/** Without an id, the first one. */
export async function sendPhoto(
  req: PayloadRequest,
  order: Order,
  { id, size }: z.infer<typeof photoQuery>,
): Promise<Response> {
  const photo = (await photosOf(req, order)).find((row) => !id || row.id === id)
  if (!photo) throw new Refusal(404, `This gift has no ${id ? 'such ' : ''}photo.`)
  return sendFile(
    req,
    { collection: 'gift-photos', filename: sizesOf(photo)[size].filename },
    { mimeType: 'image/webp', name: 'photo.webp', disposition: 'inline' },
  )
}
