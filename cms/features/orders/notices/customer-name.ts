import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'

/** Null once the account is deleted. */
export async function customerName(req: PayloadRequest, order: Order): Promise<string | null> {
  const id = idOf(order.user)
  if (!id) return null
  const select = { fullName: true } as const
  return (await req.payload.findByID({ collection: 'users', id, select, req })).fullName
}
