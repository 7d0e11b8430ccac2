import { and, eq, inArray, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'

export interface StripeFacts {
  id: string
  fee: number | null
  chargeId: string | null
}

/**
 * Needs no order's lock, since nothing else writes a fee. A payment that is being changed is skipped
 * rather than waited for, and that change has it posted again.
 */
export async function noteFees(req: PayloadRequest, facts: StripeFacts[]): Promise<void> {
  if (facts.length === 0) return
  const ids = facts.map(({ id }) => id)
  const free = subquery
    .select({ id: checkouts.id })
    .from(checkouts)
    .where(inArray(checkouts.id, ids))
    .for('no key update', { skipLocked: true })
  await database(req)
    .update(checkouts)
    .set({ fee: sql`said.fee`, chargeId: sql`said."chargeId"`, updatedAt: checkouts.updatedAt })
    .from(
      sql`json_to_recordset(${JSON.stringify(facts)}::json) as said(id uuid, fee int, "chargeId" text)`,
    )
    .where(and(eq(checkouts.id, sql`said.id`), inArray(checkouts.id, free)))
}
