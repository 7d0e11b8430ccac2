import { and, eq, gt, inArray, lt } from '@payloadcms/db-postgres/drizzle'
import {
  index,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { fingerprint, randomSecret } from '../../../adapters/secrets.ts'
import { users } from '../../../db-schema.ts'
import { LINK_TYPES, type LinkType } from '../../../domain/accounts/account.ts'
import type { Draft } from '../../../domain/orders/draft.ts'
import { Refusal } from '../../../http/refusal.ts'
import { type LockedUser, lockUser } from '../login/user-store.ts'

export const accountLinks = pgTable(
  'account_links',
  {
    fingerprint: text('fingerprint').primaryKey(),
    userId: uuid('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    type: text('type').$type<LinkType>().notNull(),
    /** Where it was sent. */
    email: text('email').notNull(),
    next: text('next'),
    /** The browser that gave the password at sign-up, until the link has logged it in once. */
    device: text('device'),
    /** What was being written when the link was asked for. It joins the account if the link is used. */
    draft: jsonb('draft').$type<Draft>(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [index('account_links_user_idx').on(table.userId)],
)

export type Link = typeof accountLinks.$inferSelect
export type NewLink = Omit<typeof accountLinks.$inferInsert, 'fingerprint' | 'expiresAt'>

export const LINK_HOURS: Record<LinkType, number> = {
  signup: 48,
  recovery: 1,
  invite: 7 * 24,
  email_change: 24,
}

/** For a link that is issued now. */
export function linkExpiry(type: LinkType): Date {
  return new Date(Date.now() + LINK_HOURS[type] * 3_600_000)
}

/** Gives the path to mail. The token is in its fragment, which reaches no log and no other site. */
export async function issueLink(req: PayloadRequest, link: NewLink): Promise<string> {
  const token = randomSecret()
  const expiresAt = linkExpiry(link.type)
  await database(req)
    .insert(accountLinks)
    .values({ ...link, fingerprint: fingerprint(token), expiresAt })
  return `/auth#type=${link.type}&token=${token}`
}

export async function readLink(
  req: PayloadRequest,
  token: string,
  types: readonly LinkType[] = LINK_TYPES,
): Promise<Link> {
  const [link] = await database(req)
    .select()
    .from(accountLinks)
    .where(
      and(eq(accountLinks.fingerprint, fingerprint(token)), gt(accountLinks.expiresAt, new Date())),
    )
  if (link && types.includes(link.type)) return link
  throw new Refusal(403, 'This link has expired or has already been used.', { code: 'bad_link' })
}

/** Locks the link's account and reads the link again, so that of two uses only one finds it. */
export async function lockLink(
  req: PayloadRequest,
  token: string,
): Promise<{ link: Link; user: LockedUser }> {
  const user = await lockUser(req, (await readLink(req, token)).userId)
  return { link: await readLink(req, token), user: user as LockedUser }
}

/** The address that the account is waiting to move to, if any. */
export async function pendingEmail(
  req: PayloadRequest,
  userId: string,
): Promise<string | undefined> {
  const [link] = await database(req)
    .select({ email: accountLinks.email })
    .from(accountLinks)
    .where(
      and(
        eq(accountLinks.userId, userId),
        eq(accountLinks.type, 'email_change'),
        gt(accountLinks.expiresAt, new Date()),
      ),
    )
  return link?.email
}

export async function voidLinks(
  req: PayloadRequest,
  userId: string,
  types: readonly LinkType[] = LINK_TYPES,
): Promise<void> {
  await database(req)
    .delete(accountLinks)
    .where(and(eq(accountLinks.userId, userId), inArray(accountLinks.type, [...types])))
}

export async function dropExpiredLinks(req: PayloadRequest): Promise<void> {
  await database(req).delete(accountLinks).where(lt(accountLinks.expiresAt, new Date()))
}
