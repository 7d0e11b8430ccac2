import { eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { gift_photos } from '../../../db-schema.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { Order } from '../../../payload-types.ts'
import { type LockedOrder, readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { checkedFile } from '../../platform/uploads/checked-file.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { preparePhoto } from '../../site/photos/prepare-photo.ts'
import { photoOf } from './gift-store.ts'
import { requireShareable } from './share-gift.ts'

const PHONE_FRIENDLY = { longestSide: 1200, quality: 78 }
const photoForm = z.object({ order: z.guid('Order not found') })

/** Their files go once the deletion is committed. */
export async function removePhotos(req: PayloadRequest, where: SQL): Promise<void> {
  const removed = await database(req)
    .delete(gift_photos)
    .where(where)
    .returning({ filename: gift_photos.filename })
  await removeFilesLater(req, 'gift-photos', removed)
}

export function removePhoto(req: PayloadRequest, order: LockedOrder): Promise<void> {
  return removePhotos(req, eq(gift_photos.order, order.id))
}

/** Takes the place of the order's earlier photo, if it has one. */
export async function addGiftPhoto(outer: PayloadRequest, upload: Upload): Promise<{ id: string }> {
  const data = parseInput(photoForm, upload.data)
  requireShareable(outer, await readOrder(outer, data.order))
  const prepared = path.join(upload.scratch, 'prepared.webp')
  await writeFile(prepared, await preparePhoto(outer, upload.file.path, PHONE_FRIENDLY))
  const file = await checkedFile(prepared, { extension: 'webp', mimeType: 'image/webp' })

  return saveWithFiles(outer, [{ collection: 'gift-photos', file }], (saving) =>
    withLockedOrder(saving, data.order, async (req, order) => {
      requireShareable(req, order)
      await removePhoto(req, order)
      if (admins({ req }))
        await recordAudit(req, 'order.share', `Gift photo changed: order ${order.number}`)
      const { id } = await req.payload.create({
        collection: 'gift-photos',
        data,
        file,
        depth: 0,
        req,
      })
      return { id }
    }),
  )
}

export async function sendPhoto(req: PayloadRequest, order: Order): Promise<Response> {
  const photo = await photoOf(req, order)
  if (!photo) throw new Refusal(404, 'This gift has no photo.')
  return sendFile(
    req,
    { collection: 'gift-photos', filename: String(photo.filename) },
    { mimeType: 'image/webp', name: 'photo.webp', disposition: 'inline' },
  )
}
