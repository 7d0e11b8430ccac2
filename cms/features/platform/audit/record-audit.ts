import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { audit_records } from '../../../db-schema.ts'
import { clientAddress } from '../../../http/client-address.ts'

/** Call it inside the action's transaction. Name an order by its number, never its customer. */
export async function recordAudit(
  req: PayloadRequest,
  action: string,
  summary: string,
): Promise<void> {
  const actor = req.user?.email ?? 'The server'
  await database(req)
    .insert(audit_records)
    .values({ action, summary, actor, ipAddress: clientAddress(req) })
}
