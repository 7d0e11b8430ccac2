import { languageName } from '../../../domain/artists/languages.ts'
import { awaitsLyrics } from '../../../domain/making/lyrics.ts'
import { FREE_CANCELLATION_HOURS, offerHours } from '../../../domain/making/offer.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { studioPath } from '../../orders/notices/mail-artist.ts'
import { orderPath } from '../../orders/notices/mail-customer.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

// A mail stays with an artist after the order has left them, so none carries a name or the story.

export function offerMail(
  order: Order,
  { fee, feeNote, expires }: { fee: number; feeNote: string | null; expires: Date },
): NewMail {
  const hours = offerHours(order.terms)
  const isLonger = expires.getTime() > Date.now() + hours * 3_600_000
  return {
    kind: 'offer',
    subject: `${order.deliveredAt ? 'A revision' : order.terms.rush ? 'A rush order' : 'A new order'} for you: ${order.number}`,
    heading: `Will you ${order.deliveredAt ? 'revise' : 'make'} this song?`,
    paragraphs: [
      `Read the story in your studio and answer ${isLonger ? 'by the time shown there, which allows for your time away' : `within ${hours} hours`}. After that it goes to another artist.`,
      ...(awaitsLyrics(order) ? ['This customer approves the lyrics before you record.'] : []),
      ...(feeNote ? [feeNote] : []),
    ],
    rows: [
      { label: 'Occasion', value: order.theme.name },
      { label: 'Genre', value: order.genreName },
      ...(order.language ? [{ label: 'Language', value: languageName(order.language) }] : []),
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

const FREE_CANCELLATION = 'As this is not the artist you chose, you can cancel for a full refund'

/** The customer's last hours for a free cancellation have begun. */
export function workBegunMail(order: Order, maker: string): NewMail {
  return {
    kind: 'work-begun',
    subject: 'Work on your song has begun',
    heading: 'Work on your song has begun',
    paragraphs: [
      `${maker} is now making your song.`,
      `${FREE_CANCELLATION} for the next ${FREE_CANCELLATION_HOURS} hours, unless the song arrives sooner.`,
    ],
    action: { label: 'See your order', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}

export function artistChangedMail(order: Order, news: string, surcharge = 0): NewMail {
  const hours = `${FREE_CANCELLATION_HOURS} hours`
  const isUnderWay = order.madeByShop && order.status === 'in_progress'
  const wayOut = isUnderWay
    ? `${FREE_CANCELLATION} for the next ${hours}.`
    : `${FREE_CANCELLATION}, now or within ${hours} of another artist beginning.`
  return {
    kind: 'artist-changed',
    subject: 'A change of artist for your song',
    heading: 'A change of artist',
    paragraphs: [
      `${news} The due date stays the same.`,
      ...(surcharge
        ? [
            `The ${formatMoney(surcharge)} that you paid for choosing the artist is due back to you.`,
          ]
        : []),
      ...(order.freeCancelUntil ? [wayOut] : []),
    ],
    action: { label: 'See your order', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}
