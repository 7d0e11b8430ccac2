import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/id-of.ts'
import type { Order } from '../../payload-types.ts'
import { queueMail, type NewMail } from '../mail/queue-mail.ts'

/** Opens the studio with this order. */
export function studioPath(order: Pick<Order, 'id'>): string {
  return `/studio?order=${order.id}`
}

/** The addresses with which the order's artist logs in. */
export async function artistLogins(req: PayloadRequest, order: Order): Promise<string[]> {
  const artist = idOf(order.artist)
  if (!artist) return []
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { artist: { equals: artist }, role: { equals: 'artist' }, confirmed: { equals: true } },
    select: { email: true },
    pagination: false,
    req,
  })
  return docs.map(({ email }) => email)
}

/** False if the order has no artist, or the artist has no login. */
export async function mailArtist(
  req: PayloadRequest,
  order: Order,
  mail: NewMail,
): Promise<boolean> {
  const logins = await artistLogins(req, order)
  for (const email of logins) await queueMail(req, email, { ...mail, order: order.id })
  return logins.length > 0
}
