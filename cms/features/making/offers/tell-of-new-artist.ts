import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { addToHistory, type HistoryEntry } from '../../orders/record/order-history.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { artistChangedMail } from './offer-mails.ts'

/** Tells the customer, in the history and by mail, that the order has left the artist they knew. */
export async function tellOfNewArtist(
  req: PayloadRequest,
  before: Order,
  after: LockedOrder,
  { actor, note }: Pick<HistoryEntry, 'actor' | 'note'>,
): Promise<void> {
  const summary = `${await artistName(req, before.artist)} cannot make this song`
  const next = after.artist
    ? `We have asked ${await artistName(req, after.artist)}.`
    : 'Our team is finding you another artist.'
  await addToHistory(req, after, { type: 'reassign', summary, actor, note })
  await mailCustomer(req, after, artistChangedMail(after, `${summary}. ${next}`))
}
