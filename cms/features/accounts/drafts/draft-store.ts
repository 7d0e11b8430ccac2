import { and, desc, eq, gt, lte, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  type Draft,
  DRAFT_LIFETIME_MS,
  hasWords,
  localDraftSchema,
} from '../../../domain/orders/draft.ts'
import { lockName } from '../../../http/transaction.ts'
import { claimRecording } from '../name-recordings/recording-store.ts'
import { drafts } from './drafts-table.ts'

export type KeptDraft = Omit<typeof drafts.$inferSelect, 'draft'> & { draft: Draft }

function oldestKept(): Date {
  return new Date(Date.now() - DRAFT_LIFETIME_MS)
}

/** Take it after the lock of any order. */
export function lockDrafts(req: PayloadRequest, userId: string): Promise<void> {
  return lockName(req, `draft:${userId}`)
}

async function findDrafts(req: PayloadRequest, userId: string, which?: SQL): Promise<KeptDraft[]> {
  const rows = await database(req)
    .select()
    .from(drafts)
    .where(and(eq(drafts.userId, userId), gt(drafts.editedAt, oldestKept()), which))
    .orderBy(desc(drafts.editedAt))
  return rows.flatMap((row) => {
    const draft = localDraftSchema.safeParse(row.draft).data
    return draft ? { ...row, draft } : []
  })
}

export async function findDraft(
  req: PayloadRequest,
  userId: string,
  id: string,
): Promise<KeptDraft | undefined> {
  return (await findDrafts(req, userId, eq(drafts.id, id)))[0]
}

/** The newest edit comes first. */
export async function readDrafts(req: PayloadRequest, userId: string): Promise<Draft[]> {
  return (await findDrafts(req, userId)).map(({ draft }) => draft)
}

/** For callers that know of one draft only. A few taps never hide a written story from them. */
export async function currentDraft(req: PayloadRequest, userId: string): Promise<Draft | null> {
  const all = await readDrafts(req, userId)
  return all.find(hasWords) ?? all[0] ?? null
}

/** Leave `change` out if only the step is new. */
export async function writeDraft(
  req: PayloadRequest,
  userId: string,
  draft: Draft,
  change?: Pick<KeptDraft, 'writer'>,
): Promise<Draft> {
  await claimRecording(req, userId, draft.wishes.recordingId)
  const own = { ...draft, userId, seen: undefined }
  const values = {
    draft: own,
    editedAt: new Date(draft.editedAt),
    ...(change && { ...change, changedAt: sql`now()` }),
  }
  await database(req)
    .insert(drafts)
    .values({ userId, id: draft.id, ...values })
    .onConflictDoUpdate({ target: [drafts.userId, drafts.id], set: values })
  return own
}

export async function dropDraft(req: PayloadRequest, userId: string, id: string): Promise<void> {
  await database(req)
    .delete(drafts)
    .where(and(eq(drafts.userId, userId), eq(drafts.id, id)))
}

export async function dropExpiredDrafts(req: PayloadRequest): Promise<void> {
  await database(req).delete(drafts).where(lte(drafts.editedAt, oldestKept()))
}

export async function dropAllDrafts(req: PayloadRequest, userId: string): Promise<void> {
  await database(req).delete(drafts).where(eq(drafts.userId, userId))
}
