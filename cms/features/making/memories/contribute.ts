import { and, eq, gt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import {
  MEMORY_LIMITS,
  type MemoryInvitation,
  type memorySchema,
} from '../../../domain/brief/memories.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { memoriesOf, takesMemories } from './memory-store.ts'
import { memories, memoryLinks } from './tables.ts'

const QUIET_MS = 3_600_000

/** A link that was closed looks like one that never existed. */
async function findLink(
  req: PayloadRequest,
  token: string,
): Promise<typeof memoryLinks.$inferSelect> {
  const [link] = await database(req).select().from(memoryLinks).where(eq(memoryLinks.token, token))
  if (!link) throw closed()
  return link
}

function closed(): Refusal {
  return new Refusal(404, 'This link is no longer taking memories.', { code: 'closed' })
}

export async function readInvitation(
  req: PayloadRequest,
  token: string,
): Promise<MemoryInvitation> {
  const link = await findLink(req, token)
  const order = await readOrder(req, link.orderId)
  if (!takesMemories(order)) throw closed()
  return {
    firstName: link.name ?? order.recipientName,
    occasion: order.occasion,
    theme: order.theme,
    occasionLabel: occasionLabel(order),
    full: (await memoriesOf(req, order)).length >= MEMORY_LIMITS.perOrder,
  }
}

/** A family that answers all at once causes one mail. It quotes nothing that a stranger typed. */
async function tellCustomer(req: PayloadRequest, order: Order): Promise<void> {
  const since = new Date(Date.now() - QUIET_MS)
  const recent = and(eq(memories.orderId, order.id), gt(memories.createdAt, since))
  if ((await database(req).$count(memories, recent)) > 1) return
  await mailCustomer(req, order, memoryMail(order))
}

export function memoryMail(order: Order): NewMail {
  return {
    kind: 'memory',
    subject: `A memory has arrived for order ${order.number}`,
    heading: 'Someone has shared a memory',
    paragraphs: ['It reaches your artist only if you choose it. Others may have joined it since.'],
    action: { label: 'Read the memories', path: orderPath(order, 'memories') },
  }
}

export async function addMemory(
  outer: PayloadRequest,
  token: string,
  memory: z.infer<typeof memorySchema>,
): Promise<void> {
  const { orderId } = await findLink(outer, token)
  await withLockedOrder(outer, orderId, async (req, order) => {
    // It may have been closed while this waited for the lock.
    await findLink(req, token)
    if (!takesMemories(order)) throw closed()
    const earlier = await memoriesOf(req, order)
    if (earlier.some(({ author, text }) => author === memory.author && text === memory.text)) return
    if (earlier.length >= MEMORY_LIMITS.perOrder) {
      throw new Refusal(
        409,
        `This song has all the ${MEMORY_LIMITS.perOrder} memories it can hold.`,
      )
    }
    await database(req)
      .insert(memories)
      .values({ ...memory, orderId: order.id })
    await tellCustomer(req, order)
  })
}
