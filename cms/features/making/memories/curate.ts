import { and, eq, inArray } from '@payloadcms/db-postgres/drizzle'
import { randomBytes } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  type Choice,
  type LinkRequest,
  type Memory,
  MEMORY_LIMITS,
  TOO_MANY_CHOSEN,
} from '../../../domain/brief/memories.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { canChoose, memoriesOf, readMemoryBook, takesMemories } from './memory-store.ts'
import { memories, memoryLinks } from './tables.ts'

// What the customer does with an order's memories.

async function openLink(req: PayloadRequest, order: LockedOrder): Promise<void> {
  if (!takesMemories(order)) {
    throw new Refusal(409, 'Memories can be collected only while the brief can be corrected.')
  }
  const link = { orderId: order.id, token: randomBytes(24).toString('base64url') }
  await database(req).insert(memoryLinks).values(link).onConflictDoNothing()
}

async function nameLink(req: PayloadRequest, order: LockedOrder, name: string): Promise<void> {
  const named = await database(req)
    .update(memoryLinks)
    .set({ name: name === order.recipientName ? null : name })
    .where(eq(memoryLinks.orderId, order.id))
    .returning()
  if (named.length === 0)
    throw new Refusal(409, 'Meanwhile the link was closed.', { code: 'stale' })
}

export async function changeLink(
  req: PayloadRequest,
  order: LockedOrder,
  { open, name, seen }: LinkRequest,
): Promise<void> {
  const book = await readMemoryBook(req, order)
  refuseStale(
    seen,
    { url: book.url },
    {
      explain: () => 'Meanwhile the link was changed somewhere else, so nothing more was done.',
    },
  )
  if (open === false) {
    await database(req).delete(memoryLinks).where(eq(memoryLinks.orderId, order.id))
    return
  }
  if (book.url) refuseStale(seen, { name: book.name }, { wanted: { name } })
  if (open) await openLink(req, order)
  if (name) await nameLink(req, order, name)
}

function counted({ length }: Memory[], what: string): string[] {
  return length > 0
    ? [`${length === 1 ? 'One memory was' : `${length} memories were`} ${what}.`]
    : []
}

/** The chosen ones reach the artist, who is told of the difference. */
export async function chooseMemories(
  req: PayloadRequest,
  order: LockedOrder,
  { ids: whole, add = [], remove = [] }: Choice,
): Promise<void> {
  if (!canChoose(order)) {
    throw new Refusal(409, 'Memories can be chosen only while the song is being made.')
  }
  const all = await memoriesOf(req, order)
  const ids = all
    .filter(({ id, chosen }) => add.includes(id) || (whole?.includes(id) ?? chosen))
    .map(({ id }) => id)
    .filter((id) => !remove.includes(id))
  if (ids.length > MEMORY_LIMITS.chosen) throw new Refusal(400, TOO_MANY_CHOSEN)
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
  if (canChoose(order)) await chooseMemories(req, order, { remove: [id] })
  await database(req)
    .delete(memories)
    .where(and(eq(memories.orderId, order.id), eq(memories.id, id)))
}
