import { and, desc, eq, gt, isNotNull, lte } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import {
  type Draft,
  DRAFT_LIFETIME_MS,
  draftToKeep,
  localDraftSchema,
} from '../../../domain/orders/draft.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { inTransaction, type Locked, lockName } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { claimRecording } from '../name-recordings/recording-store.ts'
import { drafts } from './drafts-table.ts'

function oldestKept(): Date {
  return new Date(Date.now() - DRAFT_LIFETIME_MS)
}

export async function readDraft(req: PayloadRequest, userId: string): Promise<Draft | null> {
  const [row] = await database(req)
    .select()
    .from(drafts)
    .where(and(eq(drafts.userId, userId), gt(drafts.editedAt, oldestKept())))
  return localDraftSchema.safeParse(row?.draft).data ?? null
}

async function writeDraft(req: PayloadRequest, userId: string, draft: Draft): Promise<void> {
  await claimRecording(req, userId, draft.wishes.recordingId)
  const values = { draft, editedAt: new Date(draft.editedAt) }
  await database(req)
    .insert(drafts)
    .values({ userId, ...values })
    .onConflictDoUpdate({ target: drafts.userId, set: values })
}

export async function dropDraft(req: PayloadRequest, userId: string): Promise<void> {
  await database(req).delete(drafts).where(eq(drafts.userId, userId))
}

export async function dropExpiredDrafts(req: PayloadRequest): Promise<void> {
  await database(req).delete(drafts).where(lte(drafts.editedAt, oldestKept()))
}

/** Nothing, unless its words were changed after it was ordered: then it is another song's draft. */
function leftAfterPayment(
  draft: Draft,
  order: Pick<Order, 'createdAt' | 'recipientName' | 'story' | 'keyMoments'>,
): Draft | null {
  const rewritten =
    draft.editedAt > Date.parse(order.createdAt) &&
    (['recipientName', 'story', 'keyMoments'] as const).some(
      (field) => draft[field].trim() !== (order[field] ?? ''),
    )
  return rewritten ? { ...draft, id: randomUUID() } : null
}

/** Takes in a browser's draft, and gives the one that the account has afterwards. */
export function saveDraft(
  outer: PayloadRequest,
  userId: string,
  sent: Draft,
): Promise<Draft | null> {
  return inTransaction(outer, async (req) => {
    await lockName(req, `draft:${userId}`)
    const kept = await readDraft(req, userId)
    if (sent.userId && sent.userId !== userId) return kept

    // A device whose clock runs ahead must not win against every later edit.
    const latest = Math.max(Date.now(), (kept?.editedAt ?? 0) + 1)
    const own = { ...sent, userId, editedAt: Math.min(sent.editedAt, latest) }
    // A browser that was closed at payment still has the draft that was paid for.
    const [paid] = await database(req)
      .select()
      .from(orders)
      .where(and(eq(orders.draftId, own.id), eq(orders.user, userId), isNotNull(orders.paidAt)))
      .orderBy(desc(orders.createdAt))
    const current = paid ? leftAfterPayment(own, paid) : own
    if (!current || draftToKeep(kept, current) === kept) return kept
    await writeDraft(req, userId, current)
    return current
  })
}

/** Any other draft of the customer stays. */
export async function dropPaidDraft(req: PayloadRequest, order: Locked<Order>): Promise<void> {
  const userId = idOf(order.user)
  if (!userId || !order.draftId) return
  await lockName(req, `draft:${userId}`)
  const draft = await readDraft(req, userId)
  if (draft?.id !== order.draftId) return
  const left = leftAfterPayment(draft, order)
  await (left ? writeDraft(req, userId, left) : dropDraft(req, userId))
}
