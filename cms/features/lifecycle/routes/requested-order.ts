import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { currentUser, routeId } from '../../../http/endpoint.ts'
import type { Order } from '../../../payload-types.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { isReturnKey } from '../../payments/checkout/return-links.ts'

export const returnKey = z.nullish(z.string().check(z.maxLength(100)))

/** The key from Stripe's back link stands in for the customer's login, for an unpaid order alone. */
export async function requestedOrder(
  req: PayloadRequest,
  key: string | null | undefined,
): Promise<{ order: Order; actor: 'admin' | 'customer'; byKey: boolean }> {
  const id = routeId(req)
  const byKey = isReturnKey(id, key)
  if (!byKey) currentUser(req)
  const order = await readOrder(req, id)
  return { order, byKey, actor: byKey ? 'customer' : actorFor(req, order) }
}
