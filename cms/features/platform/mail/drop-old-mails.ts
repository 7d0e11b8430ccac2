import { and, eq, lt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails } from '../../../db-schema.ts'

/** For a kind that anyone can have sent to any address, which no deletion of an account reaches. */
export async function dropOldMails(req: PayloadRequest, kind: string, before: Date): Promise<void> {
  await database(req)
    .delete(mails)
    .where(and(eq(mails.kind, kind), lt(mails.createdAt, before.toISOString())))
}
