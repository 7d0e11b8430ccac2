import { randomUUID } from 'node:crypto'
import { and, desc, isNotNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { applyEdits, sameChoices } from '../../../domain/orders/draft-edits.ts'
import { type Draft, hasWords, MAX_DRAFTS, type SavedDraft } from '../../../domain/orders/draft.ts'
import { isSame } from '../../../domain/values/is-same.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { partsOf } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import {
  dropDraft,
  findDraft,
  type KeptDraft,
  lockDrafts,
  readDrafts,
  writeDraft,
} from './draft-store.ts'
import { isOrderOfDraft, leftAfterPayment } from './ordered-drafts.ts'

/** A browser that was closed at payment still has the draft that was paid for. */
async function unpaidPart(
  req: PayloadRequest,
  userId: string,
  draft: Draft,
): Promise<Draft | null> {
  const [paid] = await database(req)
    .select()
    .from(orders)
    .where(and(isOrderOfDraft(userId, draft.id), isNotNull(orders.paidAt)))
    .orderBy(desc(orders.createdAt))
  if (!paid) return draft
  const left = leftAfterPayment(draft, paid as Order)
  return left && unpaidPart(req, userId, left)
}

/** Only a draft without words gives way to a new one. */
async function makeRoom(req: PayloadRequest, userId: string): Promise<void> {
  const all = await readDrafts(req, userId)
  if (all.length < MAX_DRAFTS) return
  const spare = all.findLast((draft) => !hasWords(draft))
  if (spare) return dropDraft(req, userId, spare.id)
  const message = `An account keeps up to ${MAX_DRAFTS} unfinished songs. Please delete one on your dashboard.`
  throw new Refusal(409, message, { code: 'too_many_drafts' })
}

/** Whether these edits would write over words that their writer never saw. */
function losesWords(kept: Draft, edited: Draft, seen: Seen): boolean {
  return (['story', 'keyMoments'] as const).some(
    (field) =>
      field in seen && kept[field] !== seen[field] && !edited[field].includes(kept[field].trim()),
  )
}

/** Takes only the fields that were edited, so a page that was left open undoes nothing else. */
async function mergeEdits(
  req: PayloadRequest,
  { draft: kept, userId, writer: last }: KeptDraft,
  own: Draft,
  writer: KeptDraft['writer'],
): Promise<SavedDraft> {
  const { seen = {} } = own
  const isSameLogin = Boolean(last && last.login === writer?.login)
  const isOvertaken = isSameLogin && (last?.editedAt ?? 0) > (writer?.editedAt ?? 0)
  const merged = applyEdits(kept, own, isOvertaken ? {} : seen)
  if (sameChoices(kept, merged)) {
    const isAsKept = merged.step === kept.step && isSame(merged.source, kept.source)
    return { draft: isAsKept ? kept : await writeDraft(req, userId, merged) }
  }

  const copied = !isSameLogin && losesWords(kept, own, seen)
  if (copied) await writeDraft(req, userId, { ...kept, id: randomUUID() })
  const editedAt = Math.max(own.editedAt, kept.editedAt + 1)
  return { draft: await writeDraft(req, userId, { ...merged, editedAt }, { writer }), copied }
}

async function takeIn(
  req: PayloadRequest,
  userId: string,
  sent: Draft,
  login?: string,
): Promise<SavedDraft> {
  if (sent.userId && sent.userId !== userId) return { draft: null }
  await lockDrafts(req, userId)
  const unpaid = await unpaidPart(req, userId, { ...sent, id: sent.id.toLowerCase() })
  if (!unpaid) return { draft: null }

  const kept = await findDraft(req, userId, unpaid.id)
  // A device whose clock runs ahead must not win against every later edit.
  const latest = Math.max(Date.now(), (kept?.draft.editedAt ?? 0) + 1)
  const own = { ...unpaid, editedAt: Math.min(sent.editedAt, latest) }
  const writer = login ? { login, editedAt: sent.editedAt } : null
  if (kept && own.seen) return mergeEdits(req, kept, own, writer)
  if (kept && own.editedAt < kept.draft.editedAt) return { draft: kept.draft }
  // The account had it once and the browser adds nothing, so it was deleted elsewhere.
  if (own.seen && Object.keys(own.seen).length === 0) return { draft: null }
  if (!kept && login) await makeRoom(req, userId)
  return { draft: await writeDraft(req, userId, own, { writer }) }
}

async function announce(req: PayloadRequest, userId: string, draft: Draft): Promise<void> {
  for (const follow of partsOf(req.payload, 'draftSaved')) await follow(req, userId, draft)
}

/** What was ticked in a draft that came with a sign-up counts once the address is confirmed. */
export async function vouchForDrafts(req: PayloadRequest, userId: string): Promise<void> {
  for (const draft of await readDrafts(req, userId)) await announce(req, userId, draft)
}

/**
 * Takes in a browser's draft, and gives it as the account has it afterwards. One that comes without
 * a login, with a mailed link, is kept even by an account that has its fill.
 */
export function saveDraft(
  outer: PayloadRequest,
  userId: string,
  sent: Draft,
  login?: string,
): Promise<SavedDraft> {
  return inTransaction(outer, async (req) => {
    const saved = await takeIn(req, userId, sent, login)
    if (saved.draft) await announce(req, userId, saved.draft)
    return saved
  })
}
