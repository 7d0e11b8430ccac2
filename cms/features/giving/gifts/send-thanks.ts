import type { PayloadRequest } from 'payload'
import { songFor } from '../../../domain/making/song-title.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { artistOfSong } from '../credits/artist-of-song.ts'
import { changeGift, closedLink, readGift } from './gift-store.ts'
import { isGiver } from './is-giver.ts'
import { giftWithSong } from './open-gift.ts'

export function thanksMail(order: Order, text: string): NewMail {
  return {
    kind: 'gift-thanks',
    subject: 'A thank-you for your song',
    heading: 'A thank-you for your song',
    paragraphs: [`These words were left on the page of the song ${songFor(order)}.`],
    quote: text,
    action: { label: 'View your order', path: orderPath(order, 'gift') },
  }
}

/** One for each gift, so that a link which got out cannot be used to flood anyone with mail. */
export async function sendThanks(outer: PayloadRequest, text: string): Promise<void> {
  const { gift: seen, order: given, song, isExample } = await giftWithSong(outer)
  if (isExample) throw new Refusal(403, 'This page is an example, so it sends no thank-you.')
  if (isGiver(outer, given)) {
    throw new Refusal(
      403,
      'You are logged in as the sender. The one thank-you is kept for those who receive the song.',
    )
  }
  await withLockedOrder(outer, seen.orderId, async (req, order) => {
    const gift = await readGift(req, order)
    // It may have been closed while this waited for the lock.
    if (gift?.token !== seen.token) throw closedLink()
    if (gift.thankedAt) {
      throw new Refusal(409, 'A thank-you has already been sent for this song.')
    }
    await changeGift(req, order, { thanks: text, thankedAt: new Date() })
    await addToHistory(req, order, {
      type: 'thanks',
      summary: 'A thank-you came from the gift page',
      actor: 'shop',
    })
    const mail = thanksMail(order, text)
    await mailCustomer(req, order, mail)
    const artist = await artistOfSong(req, order, song)
    const path = artist === order.artist ? studioPath(order) : '/studio'
    await mailArtist(
      req,
      { ...order, artist },
      { ...mail, action: { label: 'Open the studio', path } },
    )
  })
}
