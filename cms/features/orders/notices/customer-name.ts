import type { PayloadRequest } from 'payload'
import { ownName } from '../../../domain/accounts/mailed-code.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'

/** Null if they have given none, and once the account is deleted. */
export async function customerName(req: PayloadRequest, order: Order): Promise<string | null> {
  const id = idOf(order.user)
  if (!id) return null
  const select = { email: true, fullName: true } as const
  return ownName(await req.payload.findByID({ collection: 'users', id, select, req }))
}
