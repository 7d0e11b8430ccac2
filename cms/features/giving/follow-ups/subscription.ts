import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { seal, unseal } from '../../../adapters/secrets.ts'
import { type ConsentPlace, SUBSCRIPTION_WORDING } from '../../../domain/giving/follow-ups.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { lockUser } from '../../accounts/login/user-store.ts'
import { inOneLine, readRecords } from './consents.ts'
import { type FollowUp, mailConsents, unsubscribed } from './tables.ts'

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

export async function unsubscribedAt(req: PayloadRequest, userId: string): Promise<Date | null> {
  const [row] = await database(req)
    .select()
    .from(unsubscribed)
    .where(eq(unsubscribed.userId, userId))
  return row?.at ?? null
}

/** Unsubscribing stops all that was asked for until then. A box that is ticked later still counts. */
export function isStopped({ consentedAt }: FollowUp, stoppedAt: Date | null): boolean {
  return stoppedAt !== null && (consentedAt === null || consentedAt <= stoppedAt)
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
    return true
  })
}
