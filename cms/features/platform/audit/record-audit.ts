import type { PayloadRequest } from 'payload'
import { clientAddress } from '../../../http/client-address.ts'

/** Call it inside the action's transaction. Name an order by its number, never its customer. */
export async function recordAudit(
  req: PayloadRequest,
  action: string,
  summary: string,
): Promise<void> {
  await req.payload.db.create({
    collection: 'audit-records',
    data: {
      action,
      summary,
      actor: req.user?.email ?? 'The server',
      ipAddress: clientAddress(req),
    },
    returning: false,
    req,
  })
}
