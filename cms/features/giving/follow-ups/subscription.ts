import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { seal, unseal } from '../../../adapters/secrets.ts'
import {
  type ConsentPlace,
  REMINDER_FIELDS,
  REMINDER_KINDS,
  SUBSCRIPTION_WORDING,
} from '../../../domain/giving/follow-ups.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { lockDrafts, readDrafts, writeDraft } from '../../accounts/drafts/draft-store.ts'
import { lockUser } from '../../accounts/login/user-store.ts'
import { followUpsOf, inOneLine, readRecords } from './consents.ts'
import { mailConsents, unsubscribed } from './tables.ts'

const PURPOSE = 'stop:'
/** A nonce, a tag, the purpose and an id, in base64. */
const TOKEN = /^[\w-]{92}$/

/** Nothing is stored, so a link still works after an older backup has been restored. */
export function unsubscribeToken(userId: string): string {
  return Buffer.from(seal(PURPOSE + userId), 'base64').toString('base64url')
}

/** The id of the account, which may since have been deleted. */
export function readerOf(token: unknown): string | null {
  const text = typeof token === 'string' && TOKEN.test(token) ? unseal(token) : null
  return text?.startsWith(PURPOSE) ? text.slice(PURPOSE.length) : null
}

/** Empties the drafts' boxes, or ticks again those that count once more. Empty is not a withdrawal. */
async function showInDrafts(
  req: PayloadRequest,
  userId: string,
  subscribed: boolean,
): Promise<void> {
  await lockDrafts(req, userId)
  const counting = subscribed
    ? (await followUpsOf(req, userId)).filter((row) => row.consentedAt)
    : []
  for (const draft of await readDrafts(req, userId)) {
    const changes = REMINDER_KINDS.flatMap((kind) => {
      const field = REMINDER_FIELDS[kind]
      const counts = counting.some((row) => row.kind === kind && row.songId === draft.id)
      return counts === Boolean(draft[field]) ? [] : [[field, counts || null] as const]
    })
    if (changes.length === 0) continue
    await writeDraft(req, userId, {
      ...draft,
      ...Object.fromEntries(changes),
      editedAt: draft.editedAt + 1,
    })
  }
}

/** False if the account is gone. */
export function setSubscribed(
  outer: PayloadRequest,
  userId: string,
  subscribed: boolean,
  place: ConsentPlace,
): Promise<boolean> {
  return inTransaction(outer, async (req) => {
    if (!(await lockUser(req, userId))) return false
    const record = { userId, wording: inOneLine(SUBSCRIPTION_WORDING), place, at: new Date() }
    if (subscribed) {
      const lifted = await database(req)
        .delete(unsubscribed)
        .where(eq(unsubscribed.userId, userId))
        .returning()
      if (lifted.length === 0) return true
    } else {
      const [last] = await readRecords(req, userId)
      if (last?.change === 'unsubscribed') return true
      await database(req)
        .insert(unsubscribed)
        .values({ userId, at: record.at })
        .onConflictDoUpdate({ target: unsubscribed.userId, set: { at: record.at } })
    }
    await database(req)
      .insert(mailConsents)
      .values({ ...record, change: subscribed ? 'resubscribed' : 'unsubscribed' })
    await showInDrafts(req, userId, subscribed)
    return true
  })
}
