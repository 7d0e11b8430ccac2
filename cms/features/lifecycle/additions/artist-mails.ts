import type { PayloadRequest } from 'payload'
import type { Addition } from '../../../domain/making/addition.ts'
import { artistDueAt } from '../../../domain/orders/lyrics-clock.ts'
import { formatMoment } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { formatRange } from '../../../domain/values/range.ts'
import { formatRevisions } from '../../../domain/catalogue/catalogue.ts'
import { changesSong } from '../../../domain/making/plan-addition.ts'
import type { Order } from '../../../payload-types.ts'
import { feeOnOffer } from '../../making/earnings/artist-share.ts'
import { mailArtist, studioPath } from '../../orders/notices/mail-artist.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'

async function dueSentence(req: PayloadRequest, before: Order, order: Order): Promise<string[]> {
  const deadline = artistDueAt(order, Date.now())
  if (order.deliveredAt || !deadline) return []
  if (order.dueAt === before.dueAt) return ['Your due date has not changed.']
  return [`The song is now due on ${formatMoment(deadline, (await shopTimeZone(req)) ?? 'UTC')}.`]
}

/** False if the order is with nobody who can be mailed. `pay` is what the addition brings them. */
export async function tellOfMoreWork(
  req: PayloadRequest,
  before: Order,
  order: Order,
  { addition, pay, answerBy }: { addition: Addition; pay: number; answerBy: Date | null },
): Promise<boolean> {
  const { upgrade, addOns } = addition
  const { songMinutes, revisions } = order.terms
  const names = addOns.map(({ name }) => name)
  const work = [...(upgrade ? [upgrade.to.line.name] : []), ...names].join(', ')
  const lyricsAreOut = order.lyricsState === 'with_customer' || order.lyricsState === 'approved'
  const zone = (await shopTimeZone(req)) ?? 'UTC'
  const paragraphs = [
    `The customer has added: ${work}.`,
    upgrade && `${formatRange(songMinutes)} minute song. ${formatRevisions(revisions)}.`,
    ...(await dueSentence(req, before, order)),
    answerBy && `Please accept or decline by ${formatMoment(answerBy, zone)}.`,
    lyricsAreOut &&
      changesSong(addition) &&
      'The lyrics were sent before this. If they no longer fit, send them again.',
    pay > 0 &&
      `You earn ${formatMoney(pay)} more when the ${order.deliveredAt ? 'instrumental' : 'song'} is delivered.`,
    'If you cannot do it, please tell the shop now.',
  ].flatMap((text) => text || [])
  const { fee } = await feeOnOffer(req, order)
  const mail = await mailArtist(req, order, {
    kind: 'addition-work',
    subject: `More work and pay on order ${order.number}`,
    heading: 'The customer has added to this order',
    paragraphs,
    rows: order.deliveredAt
      ? []
      : [{ label: 'Your fee now', value: formatMoney(fee), strong: true }],
    action: { label: 'Open the order', path: studioPath(order) },
  })
  return mail !== null
}

export async function tellOfLessWork(
  req: PayloadRequest,
  before: Order,
  order: Order,
  names: string,
): Promise<void> {
  await mailArtist(req, order, {
    kind: 'addition-undone',
    subject: `Less work on order ${order.number}`,
    heading: 'An addition was taken back',
    paragraphs: [
      `The payment for this has gone back to the customer, so it is no longer owed and no longer paid: ${names}.`,
      ...(await dueSentence(req, before, order)),
    ],
    action: { label: 'Open the order', path: studioPath(order) },
  })
}

/** To whoever made the song, who need not be the artist that the order is with. */
export async function tellOfTip(
  req: PayloadRequest,
  order: Order,
  artistId: string,
  amount: number,
): Promise<void> {
  const login = await artistLogin(req, artistId)
  if (!login) return
  await queueMail(req, login.email, {
    kind: 'tip',
    order: order.id,
    subject: `A tip of ${formatMoney(amount)} for order ${order.number}`,
    heading: 'You have been given a tip',
    paragraphs: [
      `The customer of order ${order.number} has thanked you with ${formatMoney(amount)}. All of it is yours, and it comes with your next payout.`,
    ],
    action: { label: 'Open your studio', path: '/studio' },
  })
}
