import type { PayloadRequest } from 'payload'
import { formatRevision, type Revision, REVISION_DAYS } from '../../../domain/making/revisions.ts'
import type { Order } from '../../../payload-types.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { mailAdmins, type NewMail } from '../../platform/mail/queue-mail.ts'

export function revisionReceivedMail(order: Order, quote: string): NewMail {
  return {
    kind: 'revision-received',
    subject: 'We have your revision request',
    heading: 'We have your revision request',
    paragraphs: [
      `The new version will be ready within ${REVISION_DAYS} days. The one that you have stays yours to play and download.`,
    ],
    quote,
    action: { label: 'See your order', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}

/** Admins take the place of an artist who has no login. */
export async function mailRevision(
  req: PayloadRequest,
  order: Order,
  revision: Pick<Revision, 'text' | 'atSeconds'>,
): Promise<void> {
  const quote = formatRevision(revision)
  await mailCustomer(req, order, revisionReceivedMail(order, quote))

  const request = {
    kind: 'revision-requested',
    order: order.id,
    subject: `Revision requested: order ${order.number}`,
    heading: 'A revision is requested',
    paragraphs: [
      `The new version of order ${order.number} is due in ${REVISION_DAYS} days. This is what should change:`,
    ],
    quote,
  }
  const label = 'Open the order'
  if (await mailArtist(req, order, { ...request, action: { label, path: studioPath(order) } }))
    return
  await mailAdmins(req, {
    ...request,
    action: { label, path: `/cms/collections/orders/${order.id}` },
  })
}
