import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { clearMark } from '../../orders/record/order-marks.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { messages } from './messages-table.ts'
import { noticeMark } from './send-message-notice.ts'

/** The order's next artist has read none of its thread, and has had no notice of it. */
export async function resetArtistMarks(
  req: PayloadRequest,
  { id: orderId }: LockedOrder,
): Promise<void> {
  await database(req)
    .update(messages)
    .set({ unreadBy: sql`array_append(array_remove(${messages.unreadBy}, 'artist'), 'artist')` })
    .where(eq(messages.orderId, orderId))
  await clearMark(req, orderId, noticeMark('artist'))
}
