import type { PayloadRequest } from 'payload'
import { findRows } from '../../../adapters/flat-rows.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, User } from '../../../payload-types.ts'
import { queueMail, type NewMail } from '../../platform/mail/queue-mail.ts'

/** Opens the studio on this order. */
export function studioPath(order: Pick<Order, 'id'>): string {
  return `/studio?order=${order.id}`
}

/** The account that works as this artist, once it can log in. */
export async function artistLogin(req: PayloadRequest, artist: string): Promise<User | null> {
  const [login] = await findRows(req, 'users', { artist, role: 'artist', confirmed: true })
  return login ?? null
}

/** To whom the order is with. Gives the mail's id, or null if that is nobody with a login. */
export async function mailArtist(
  req: PayloadRequest,
  order: Order,
  mail: NewMail,
): Promise<string | null> {
  const artistId = idOf(order.artist)
  const login = artistId && (await artistLogin(req, artistId))
  return login ? queueMail(req, login.email, { ...mail, order: order.id }) : null
}
