import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'

interface News {
  kind: string
  heading: string
  paragraphs: string[]
  quote?: string
}

/** To the artist. Admins take the place of one who has no login, and of the shop itself. */
export async function mailMaker(req: PayloadRequest, order: Order, news: News): Promise<void> {
  const mail = { ...news, order: order.id, subject: `${news.heading}: order ${order.number}` }
  const label = 'Open the order'
  if (await mailArtist(req, order, { ...mail, action: { label, path: studioPath(order) } })) return
  await mailAdmins(req, { ...mail, action: { label, path: `/cms/collections/orders/${order.id}` } })
}
