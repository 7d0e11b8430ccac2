import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { settings } from '../../../adapters/settings.ts'
import { correctionWindow } from '../../../domain/brief/brief-correction.ts'
import type { Memory, MemoryBook } from '../../../domain/brief/memories.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { memories, memoryLinks } from './tables.ts'

export function memoriesOf(req: PayloadRequest, order: Order): Promise<Memory[]> {
  const { id, author, text, chosen } = memories
  return database(req)
    .select({ id, author, text, chosen })
    .from(memories)
    .where(eq(memories.orderId, order.id))
    .orderBy(memories.createdAt)
}

export function takesMemories(order: Order): boolean {
  return correctionWindow(order, new Date()).open
}

/** Longer than the link is open, so that a memory of its last minute can still be passed on. */
export function canChoose(order: Order): boolean {
  return OPEN_STATUSES.includes(order.status)
}

export async function readMemoryBook(req: PayloadRequest, order: Order): Promise<MemoryBook> {
  const [link] = await database(req)
    .select()
    .from(memoryLinks)
    .where(eq(memoryLinks.orderId, order.id))
  const canOpen = takesMemories(order)
  return {
    url: link && canOpen ? `${settings().shopUrl}/memories/${link.token}` : null,
    name: link?.name ?? order.recipientName,
    canOpen,
    canChoose: canChoose(order),
    memories: await memoriesOf(req, order),
  }
}
