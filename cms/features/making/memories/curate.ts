import { and, eq, inArray } from '@payloadcms/db-postgres/drizzle'
import { randomBytes } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { Memory } from '../../../domain/brief/memories.ts'
import { Refusal } from '../../../http/refusal.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { canChoose, memoriesOf, takesMemories } from './memory-store.ts'
import { memories, memoryLinks } from './tables.ts'

// What the customer does with an order's memories.

export async function openLink(req: PayloadRequest, order: LockedOrder): Promise<void> {
  if (!takesMemories(order)) {
    throw new Refusal(409, 'Memories can be collected only while the brief can be corrected.')
  }
  const link = { orderId: order.id, token: randomBytes(24).toString('base64url') }
  await database(req).insert(memoryLinks).values(link).onConflictDoNothing()
}

export async function closeLink(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await database(req).delete(memoryLinks).where(eq(memoryLinks.orderId, order.id))
}

function counted({ length }: Memory[], what: string): string[] {
  return length > 0
    ? [`${length === 1 ? 'One memory was' : `${length} memories were`} ${what}.`]
    : []
}

/** Exactly these reach the artist, who is told of the difference. */
export async function chooseMemories(
  req: PayloadRequest,
  order: LockedOrder,
  ids: string[],
): Promise<void> {
  if (!canChoose(order)) {
    throw new Refusal(409, 'Memories can be chosen only while the song is being made.')
  }
  const all = await memoriesOf(req, order)
  const added = all.filter(({ id, chosen }) => !chosen && ids.includes(id))
  const withdrawn = all.filter(({ id, chosen }) => chosen && !ids.includes(id))
  if (added.length + withdrawn.length === 0) return

  await database(req)
    .update(memories)
    .set({ chosen: inArray(memories.id, ids) })
    .where(eq(memories.orderId, order.id))
  await mailArtist(req, order, {
    kind: 'memories-chosen',
    subject: `Memories for order ${order.number}`,
    heading: 'Memories from the family',
    paragraphs: [
      ...counted(added, 'added to the brief'),
      ...counted(withdrawn, 'taken out. Please use only those that the brief shows now'),
    ],
    action: { label: 'Read the brief', path: studioPath(order) },
  })
}

/** One that the artist has is withdrawn first, so that they are told. */
export async function deleteMemory(
  req: PayloadRequest,
  order: LockedOrder,
  id: string,
): Promise<void> {
  const kept = (await memoriesOf(req, order)).filter((each) => each.chosen && each.id !== id)
  if (canChoose(order))
    await chooseMemories(
      req,
      order,
      kept.map((each) => each.id),
    )
  await database(req)
    .delete(memories)
    .where(and(eq(memories.orderId, order.id), eq(memories.id, id)))
}
