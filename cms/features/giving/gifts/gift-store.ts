import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { EXAMPLE_TOKEN } from '../../../domain/giving/gift.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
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
  /** It was reached by the public address of the shop's example. */
  isExample: boolean
}

export function closedLink(): Refusal {
  return new Refusal(404, 'This link does not lead to a song.')
}

/** A revoked link and a cancelled order's look like one that never was. */
export async function giftAt(req: PayloadRequest, token: string): Promise<FoundGift | null> {
  const isExample = token === EXAMPLE_TOKEN
  const [gift] = await database(req)
    .select()
    .from(gifts)
    .where(isExample ? eq(gifts.example, 'shown') : eq(gifts.token, token))
  const order = gift && (await readOrder(req, gift.orderId))
  if (!gift || !order || order.status === 'cancelled') return null
  // The example's visitors learn neither the private link nor what was meant for those who have it.
  const asExample = isExample && { token, allowDownload: false, thankedAt: null }
  return { gift: { ...gift, ...asExample }, order, isExample }
}

/** By the route's `:token`. */
export async function findGift(req: PayloadRequest): Promise<FoundGift> {
  const found = await giftAt(req, String(req.routeParams?.token))
  if (!found) throw closedLink()
  return found
}
