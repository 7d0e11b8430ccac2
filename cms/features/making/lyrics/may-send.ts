import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { unusedLyricsTime } from '../../../domain/orders/lyrics-clock.ts'
import type { Order } from '../../../payload-types.ts'
import { hasWaitingFile } from '../../orders/stage/order-stage.ts'

/** Why lyrics cannot be sent for this order now, or null if they can. */
export async function objectionToLyrics(req: PayloadRequest, order: Order): Promise<string | null> {
  if (!order.approveLyrics) return 'This customer did not ask to read the lyrics first.'
  if (order.status === 'pending') return 'This order has not been paid.'
  if (order.status === 'cancelled') return 'This order is cancelled.'
  if (order.deliveredAt) return 'The song has been delivered, so its lyrics need no approval now.'
  if (order.status !== 'in_progress' || !(order.acceptedAt || order.madeByShop))
    return 'The order must be accepted or started before its lyrics are sent.'
  if (order.lyricsState === 'waived')
    return 'The shop has decided that this song goes ahead without approval of its lyrics.'

  const areOwed = !order.lyricsState || order.lyricsState === 'changes_asked'
  if (areOwed) return null
  if (unusedLyricsTime(order, Date.now()) === 0)
    return 'The customer’s time with the lyrics is over. Please write to them about any change.'
  const inCheck = and(eq(orders.id, order.id), hasWaitingFile('song'))
  return (await database(req).$count(orders, inCheck)) > 0
    ? 'The song is recorded and waits for its check, so its lyrics cannot change now.'
    : null
}
