import type { PayloadRequest } from 'payload'
import { findRows } from '../../../adapters/flat-rows.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { queueMail, type NewMail } from '../../platform/mail/queue-mail.ts'
import { keepSurprise } from './keep-surprise.ts'

/** Opens the dashboard with this order's details. */
export function orderPath(order: Pick<Order, 'id'>): string {
  return `/dashboard?order=${order.id}`
}

/** Gives the mail's id, or null if the customer has deleted their account. */
export async function mailCustomer(
  req: PayloadRequest,
  order: Order,
  mail: NewMail,
): Promise<string | null> {
  const id = idOf(order.user)
  const [user] = id ? await findRows(req, 'users', { id }) : []
  if (!user) return null
  return queueMail(req, user.email, { ...keepSurprise(order, mail), order: order.id })
}
