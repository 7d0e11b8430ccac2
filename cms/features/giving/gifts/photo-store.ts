import { and, eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { gift_photos } from '../../../db-schema.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'

export type PhotoRow = typeof gift_photos.$inferSelect

/** In the giver's order. */
export function photosOf(req: PayloadRequest, order: Order): Promise<PhotoRow[]> {
  return database(req)
    .select()
    .from(gift_photos)
    .where(eq(gift_photos.order, order.id))
    .orderBy(gift_photos.position)
}

/** Their files go once the deletion is committed. */
export async function removePhotos(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  const removed = await database(req).delete(gift_photos).where(where).returning()
  const files = removed
    .flatMap((photo) => [photo.filename, photo.sizes_small_filename, photo.sizes_phone_filename])
    .map((filename) => ({ filename }))
  await removeFilesLater(req, 'gift-photos', files)
}

/** Without an id, the first one. One that has gone already is no fault. */
export async function removePhoto(
  req: PayloadRequest,
  order: LockedOrder,
  { photo }: { photo?: string },
): Promise<void> {
  const id = photo ?? (await photosOf(req, order))[0]?.id
  if (id) await removePhotos(req, and(eq(gift_photos.order, order.id), eq(gift_photos.id, id)))
}

/** `position` counts from 0. It names the place, not a step, so a repeated request moves nothing. */
export async function movePhoto(
  req: PayloadRequest,
  order: LockedOrder,
  { photo, position }: { photo: string; position: number },
): Promise<void> {
  const photos = await photosOf(req, order)
  const moved = photos.find(({ id }) => id === photo)
  if (!moved) throw new Refusal(404, 'This photo has been removed.')
  const arranged = photos.filter((other) => other !== moved).toSpliced(position, 0, moved)
  for (const [place, { id, position: was }] of arranged.entries()) {
    if (place !== was)
      await database(req).update(gift_photos).set({ position: place }).where(eq(gift_photos.id, id))
  }
}
