import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import type { Order } from '../../../payload-types.ts'

/** Whether the link is being opened by its customer, or by an admin who helps them. */
export function isGiver(req: PayloadRequest, order: Order): boolean {
  return Boolean(req.user && (order.user === req.user.id || admins({ req })))
}

/** It must be asked for, since the recipient may open the plain link where the giver is logged in. */
export function isPreview(req: PayloadRequest, order: Order): boolean {
  return req.searchParams.has('preview') && isGiver(req, order)
}
