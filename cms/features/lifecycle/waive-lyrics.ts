import type { PayloadRequest } from 'payload'
import { awaitsLyrics } from '../../domain/making/lyrics.ts'
import { OPEN_STATUSES } from '../../domain/orders/order-moves.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { lyricsWaivedMail } from '../making/lyrics/customer-mails.ts'
import { overrideApproval } from '../making/lyrics/end-reading.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'

/** An admin lets the artist record without the customer's approval. The customer reads the reason. */
export function waiveLyrics(
  outer: PayloadRequest,
  id: string,
  { reason, seen }: { reason: string; seen?: Seen },
): Promise<Order> {
  return withLockedOrder(outer, id, async (req, before) => {
    if (!OPEN_STATUSES.includes(before.status) || !awaitsLyrics(before))
      throw new Refusal(409, 'This order is not waiting for its lyrics to be approved.')
    await refuseStaleAction(req, before, 'waiveLyrics', seen)
    const summary = 'The shop let the recording begin without approval of the lyrics'
    const order = await overrideApproval(req, before, summary, reason)
    await setAlarms(req, order)
    await mailCustomer(req, order, lyricsWaivedMail(order, reason))
    if (!order.acceptedAt) return order
    await mailArtist(req, order, {
      kind: 'lyrics-waived',
      subject: `You can record: order ${order.number}`,
      heading: 'You can record',
      paragraphs: ['The shop has decided that this song need not wait for approval of its lyrics.'],
      action: { label: 'Open the order', path: studioPath(order) },
    })
    return order
  })
}
