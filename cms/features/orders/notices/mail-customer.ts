import type { PayloadRequest } from 'payload'
import { ownName } from '../../../domain/accounts/mailed-code.ts'
import type { OrderPart } from '../../../domain/orders/order-parts.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { type NewMail, queueMail } from '../../platform/mail/queue-mail.ts'
import { type CustomerMail, inviteWording } from './invite-wording.ts'
import { keepSurprise } from './keep-surprise.ts'

/** Opens the dashboard with this order's details, at `part` if the mail is about one. */
export function orderPath(order: Pick<Order, 'id'>, part?: OrderPart): string {
  return `/dashboard?order=${order.id}${part ? `&part=${part}` : ''}`
}

export function viewOrder(order: Order): NewMail['action'] {
  return { label: 'View your order', path: orderPath(order) }
}

/** Gives the mail's id, or null if the customer has deleted their account. */
export async function mailCustomer(
  req: PayloadRequest,
  order: Order,
  mail: CustomerMail,
): Promise<string | null> {
  const id = idOf(order.user)
  const user = id && (await findUser(req, 'id', id))
  if (!user) return null
  const worded = inviteWording(order, ownName(user), mail)
  return queueMail(req, user.email, { ...keepSurprise(order, worded), order: order.id })
}
