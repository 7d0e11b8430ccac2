import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { GIFT_LIMITS, tooManyPhotos } from '../../../domain/giving/gift.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { checkedFile } from '../../platform/uploads/checked-file.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { preparePhoto } from '../../site/photos/prepare-photo.ts'
import { PHOTO_SIDES } from './photo-collection.ts'
import { type PhotoRow, photosOf, removePhoto } from './photo-store.ts'
import { requireShareable } from './share-gift.ts'

/** Payload encodes it once more, so this leaves some quality to spare. */
const FOR_A_TV = { longestSide: PHOTO_SIDES.tv, quality: 88 }
const photoForm = z.object({
  order: z.guid('Order not found'),
  add: z.optional(z.boolean('“add” must be true or false.')),
})

function requireRoom(photos: PhotoRow[], { file }: Upload): void {
  if (photos.length >= GIFT_LIMITS.photos)
    throw new Refusal(409, tooManyPhotos([file.name]), { field: 'file' })
}

/** Stores an upload that is already an upright WebP, without notes and no larger than a TV needs. */
export async function storeGiftPhoto(
  outer: PayloadRequest,
  upload: Upload,
): Promise<{ id: string }> {
  const { order: orderId, add } = parseInput(photoForm, upload.data)
  const collection = 'gift-photos'
  const file = await checkedFile(upload.file.path, { extension: 'webp', mimeType: 'image/webp' })

  return saveWithFiles(outer, [{ collection, file }], (saving) =>
    withLockedOrder(saving, orderId, async (req, order) => {
      requireShareable(req, order)
      const photos = await photosOf(req, order)
      if (add) requireRoom(photos, upload)
      else await removePhoto(req, order, {})
      if (admins({ req }))
        await recordAudit(req, 'order.share', `Gift photo changed: order ${order.number}`)
      const position = add ? (photos.at(-1)?.position ?? -1) + 1 : (photos[0]?.position ?? 0)
      const data = { order: order.id, position }
      const { id } = await req.payload.create({ collection, data, file, depth: 0, req })
      return { id }
    }),
  )
}

/** With `add` it joins the others at their end. Without, it takes the place of the first. */
export async function addGiftPhoto(req: PayloadRequest, upload: Upload): Promise<{ id: string }> {
  const data = parseInput(photoForm, upload.data)
  const order = await readOrder(req, data.order)
  // Both are asked again under the lock. Here they spare the conversion.
  requireShareable(req, order)
  if (data.add) requireRoom(await photosOf(req, order), upload)

  const prepared = path.join(upload.scratch, 'prepared.webp')
  await writeFile(prepared, await preparePhoto(req, upload.file.path, FOR_A_TV))
  return storeGiftPhoto(req, { ...upload, file: { ...upload.file, path: prepared } })
}
