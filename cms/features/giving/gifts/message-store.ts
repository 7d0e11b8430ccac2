import { eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { gift_messages } from '../../../db-schema.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { GiftMessage, Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'

export async function messageOf(req: PayloadRequest, order: Order): Promise<GiftMessage | null> {
  const [message] = await database(req)
    .select()
    .from(gift_messages)
    .where(eq(gift_messages.order, order.id))
  return (message as GiftMessage | undefined) ?? null
}

/** Their files go once the deletion is committed. */
export async function removeMessages(req: PayloadRequest, where: SQL): Promise<void> {
  const removed = await database(req)
    .delete(gift_messages)
    .where(where)
    .returning({ filename: gift_messages.filename })
  await removeFilesLater(req, 'gift-messages', removed)
}

export function removeMessage(req: PayloadRequest, order: LockedOrder): Promise<void> {
  return removeMessages(req, eq(gift_messages.order, order.id))
}

export async function sendMessage(req: PayloadRequest, order: Order): Promise<Response> {
  const message = await messageOf(req, order)
  if (!message) throw new Refusal(404, 'This gift has no spoken message.')
  return sendFile(
    req,
    { collection: 'gift-messages', filename: String(message.filename) },
    { mimeType: 'audio/mpeg', name: 'message.mp3', disposition: 'inline' },
  )
}
