import type { PayloadRequest } from 'payload'
import { withKey } from '../../../domain/catalogue/song-options.ts'
import { type OrderRequest, UNCHOSEN } from '../../../domain/orders/order-request.ts'
import { UNKNOWN_MOOD } from '../../../domain/orders/wishes.ts'
import { optionRows } from '../song-options/option-rows.ts'

/** For a request that was refused: a key that the shop does not know is a mistake, not a retirement. */
export async function neverSold(
  req: PayloadRequest,
  request: OrderRequest,
): Promise<string | null> {
  const { occasion, genre, wishes } = request.orderDetails
  const where = { key: { equals: request.package } }
  const packages = await req.payload.count({ collection: 'packages', where, req })
  if (packages.totalDocs === 0) return UNCHOSEN.package
  if (!withKey(await optionRows(req, 'occasions'), occasion)) return UNCHOSEN.occasion
  if (!withKey(await optionRows(req, 'genres'), genre)) return UNCHOSEN.genre
  if (wishes?.mood && !withKey(await optionRows(req, 'moods'), wishes.mood)) return UNKNOWN_MOOD
  return null
}
