import { GENRE_LABELS } from '../../../domain/catalogue/genres.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import { FREE_CANCELLATION_HOURS, offerHours } from '../../../domain/making/offer.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { studioPath } from '../../orders/notices/mail-artist.ts'
import { orderPath } from '../../orders/notices/mail-customer.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

// A mail stays with an artist after the order has left them, so none carries a name or the story.

export function offerMail(order: Order, fee: number): NewMail {
  return {
    kind: 'offer',
    subject: `${order.terms.rush ? 'A rush order' : 'A new order'} for you: ${order.number}`,
    heading: 'Will you make this song?',
    paragraphs: [
      `Read the story in your studio and answer within ${offerHours(order.terms)} hours. After that it goes to another artist.`,
    ],
    rows: [
      { label: 'Occasion', value: occasionLabel({ occasion: order.occasion }) },
      { label: 'Genre', value: GENRE_LABELS[order.genre] },
      { label: 'Your fee', value: formatMoney(fee), strong: true },
    ],
    action: { label: 'See the offer', path: studioPath(order) },
  }
}

export function acceptedForYouMail(order: Order): NewMail {
  return {
    kind: 'offer-accepted',
    subject: `Order ${order.number} is in your queue`,
    heading: 'We accepted an order for you',
    paragraphs: [
      'The customer has had a greeting in your name. If you cannot make it, hand it back.',
    ],
    action: { label: 'Open the order', path: studioPath(order) },
  }
}

export function orderGoneMail(order: Order, why: string): NewMail {
  return {
    kind: 'order-withdrawn',
    subject: `Order ${order.number} is no longer with you`,
    heading: 'This order is no longer with you',
    paragraphs: [`${why} There is nothing more to do for it.`],
    action: { label: 'Open your studio', path: '/studio' },
  }
}

export function artistChangedMail(order: Order, news: string): NewMail {
  const wayOut = `As this is not the artist you chose, you can cancel for a full refund, now or within ${FREE_CANCELLATION_HOURS} hours of another artist beginning.`
  return {
    kind: 'artist-changed',
    subject: 'A change of artist for your song',
    heading: 'A change of artist',
    paragraphs: [
      `${news} The due date stays the same.`,
      ...(order.freeCancelUntil ? [wayOut] : []),
    ],
    action: { label: 'See your order', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}
