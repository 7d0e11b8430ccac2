import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { formatDate, plainDay } from '../../../domain/values/moment.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import type { Order } from '../../../payload-types.ts'
import { linkMail } from '../../accounts/users/mail-link.ts'
import {
  nextYearMail,
  reviewRequestMail,
  unfinishedMail,
} from '../../giving/follow-ups/follow-up-mails.ts'
import { thanksMail } from '../../giving/gifts/send-thanks.ts'
import { messageNotice } from '../../making/conversation/send-message-notice.ts'
import {
  changesReceivedMail,
  lyricsLapsedMail,
  lyricsReadyMail,
  lyricsReminderMail,
  type Reading,
} from '../../making/lyrics/customer-mails.ts'
import { memoryMail } from '../../making/memories/contribute.ts'
import { artistChangedMail, workBegunMail } from '../../making/offers/offer-mails.ts'
import { parcelMail } from '../../making/parcels/parcel-mail.ts'
import { revisionReceivedMail } from '../../making/revisions/mail-revision.ts'
import { instrumentalMail, songReadyMail } from '../../making/songs/song-ready-mail.ts'
import type { CustomerMail } from '../../orders/notices/invite-wording.ts'
import { receiptMail } from '../../payments/checkout/receipt-mail.ts'
import { cancellationMail, refundMail } from '../../payments/refunds/refund-mails.ts'
import type { WordedMail } from '../../platform/mail-wording/worded-mails.ts'
import { declinedMail, receivedMail } from '../../site/applications/application-mails.ts'
import { examplePayment } from './example-order.ts'

type Example = (
  order: Order,
  shop: { name: string; timeZone: string; seller: string[] },
) => CustomerMail

const artist = 'Alex Example'
const peaks = Array.from(
  { length: 64 },
  (_, at) => 55 + 25 * Math.sin(at / 5) + 18 * Math.sin(at * 2),
)
const song = { title: 'The Long Way Home', peaks }

const inDays = (days: number): Date => new Date(Date.now() + days * DAY_MS)

function reading(timeZone: string): Reading {
  const until = new Date(Date.now() + LYRICS_HOURS * 3_600_000).toISOString()
  return { until, timeZone, mayAskForChanges: true }
}

/** Each comes from the function that writes the real mail, so a preview cannot drift from it. */
export const EXAMPLE_MAILS: Record<WordedMail, Example> = {
  'link-signup': (_, { name }) => linkMail('signup', name, '/'),
  receipt: (order, { timeZone, seller }) =>
    receiptMail(order, examplePayment(order), timeZone, seller),
  memory: memoryMail,
  'message-notice': (order) =>
    messageNotice(order, { authorName: 'Alex', text: 'Where did you two meet?' }, { path: '/' }),
  'artist-changed': (order) =>
    artistChangedMail(order, `Your artist cannot make this song. We have asked ${artist}.`),
  'work-begun': (order) => workBegunMail(order, artist),
  'lyrics-ready': (order, { timeZone }) => lyricsReadyMail(order, reading(timeZone), true),
  'lyrics-reminder': (order, { timeZone }) => lyricsReminderMail(order, reading(timeZone)),
  'lyrics-changes-received': (order) =>
    changesReceivedMail(order, 'We met in May, not in June.', (LYRICS_HOURS / 2) * 3600),
  'lyrics-lapsed': lyricsLapsedMail,
  'song-ready': (order) => songReadyMail(order, { song, artist, version: 1 }),
  'revision-received': (order) => revisionReceivedMail(order, 'Could the chorus be slower?'),
  'revised-song-ready': (order) => songReadyMail(order, { song, artist, version: 2 }),
  'instrumental-ready': instrumentalMail,
  'parcel-shipped': (order) => parcelMail(order, { carrier: 'USPS', trackingNumber: '9400 0000' }),
  'gift-thanks': (order) => thanksMail(order, 'I have played it all day.'),
  cancellation: (order) => cancellationMail(order, order.amountPaid, false),
  refund: (order) => refundMail(order, { amount: order.amountPaid }),
  'unfinished-order': (order, { timeZone }) =>
    unfinishedMail(order, formatDate(inDays(27), timeZone)),
  'review-request': (order) => reviewRequestMail(order, song, artist),
  'next-year': (order, { timeZone }) =>
    nextYearMail(order, { day: plainDay(inDays(28 - 365), timeZone), from: 'needed-by' }),
  'application-received': (_, { name }) => ({ ...receivedMail(name, 3), wordedAs: null }),
  'application-declined': (_, { name }) => ({
    ...declinedMail(name, {
      name: artist,
      note: 'A line that you add when declining goes here.',
      recordings: 3,
    }),
    wordedAs: null,
  }),
}
