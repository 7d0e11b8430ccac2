import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { type NewMail, queueMail } from '../../platform/mail/queue-mail.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'

/** Opens the studio on this order. */
export function studioPath(order: Pick<Order, 'id'>): string {
  return `/studio?order=${order.id}`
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
