import { eq } from '@payloadcms/db-postgres/drizzle'
import { integer, pgTable, text, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { seal } from '../../../adapters/secrets.ts'
import { users } from '../../../db-schema.ts'

/** A row exists only once its first code has been given. */
export const authenticators = pgTable('authenticators', {
  id: uuid('id').primaryKey().defaultRandom(),
  userId: uuid('user_id')
    .notNull()
    .unique()
    .references(() => users.id, { onDelete: 'cascade' }),
  sealedSecret: text('sealed_secret').notNull(),
  /** Codes of this time step and earlier ones are spent. */
  lastStep: integer('last_step').notNull(),
  /** Fingerprints of the unused ones. */
  recoveryCodes: text('recovery_codes').array().notNull(),
})

export type Authenticator = typeof authenticators.$inferSelect

export async function readAuthenticator(
  req: PayloadRequest,
  userId: string,
): Promise<Authenticator | undefined> {
  const [row] = await database(req)
    .select()
    .from(authenticators)
    .where(eq(authenticators.userId, userId))
  return row
}

export async function changeAuthenticator(
  req: PayloadRequest,
  userId: string,
  changes: Partial<Pick<Authenticator, 'lastStep' | 'recoveryCodes'>>,
): Promise<void> {
  await database(req).update(authenticators).set(changes).where(eq(authenticators.userId, userId))
}

export async function removeAuthenticator(req: PayloadRequest, userId: string): Promise<void> {
  await database(req).delete(authenticators).where(eq(authenticators.userId, userId))
}

/** Replaces any earlier authenticator, along with its recovery codes. */
export async function saveAuthenticator(
  req: PayloadRequest,
  userId: string,
  secret: string,
  lastStep = 0,
): Promise<void> {
  await removeAuthenticator(req, userId)
  await database(req)
    .insert(authenticators)
    .values({ userId, sealedSecret: seal(secret), lastStep, recoveryCodes: [] })
}
