import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { gift_photos } from '../../../db-schema.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { GiftPhoto, Order } from '../../../payload-types.ts'
import { type LockedOrder, readOrder } from '../../orders/record/order-store.ts'
import { type GiftRow, gifts } from './gifts-table.ts'

export async function readGift(req: PayloadRequest, order: Order): Promise<GiftRow | undefined> {
  const [gift] = await database(req).select().from(gifts).where(eq(gifts.orderId, order.id))
  return gift
}

export async function changeGift(
  req: PayloadRequest,
  order: LockedOrder,
  changes: Partial<GiftRow>,
): Promise<void> {
  const row = { ...changes, orderId: order.id }
  await database(req)
    .insert(gifts)
    .values(row)
    .onConflictDoUpdate({ target: gifts.orderId, set: row })
}

export function isLocked(gift: Pick<GiftRow, 'revealAt'>): boolean {
  return gift.revealAt !== null && gift.revealAt.getTime() > Date.now()
}

export interface FoundGift {
  gift: GiftRow
  order: Order
}

export function closedLink(): Refusal {
  return new Refusal(404, 'This link does not lead to a song.')
}

/** By the route's `:token`. A revoked link and a cancelled order's look like one that never was. */
export async function findGift(req: PayloadRequest): Promise<FoundGift> {
  const token = String(req.routeParams?.token)
  const [gift] = await database(req).select().from(gifts).where(eq(gifts.token, token))
  const order = gift && (await readOrder(req, gift.orderId))
  if (!gift || !order || order.status === 'cancelled') throw closedLink()
  return { gift, order }
}

export async function photoOf(req: PayloadRequest, order: Order): Promise<GiftPhoto | null> {
  const [photo] = await database(req)
    .select()
    .from(gift_photos)
    .where(eq(gift_photos.order, order.id))
  return photo ?? null
}
