import type { PayloadRequest } from 'payload'
import { songFor } from '../../../domain/making/song-title.ts'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { versionsOf } from './song-store.ts'

type Wording = Record<'subject' | 'heading' | 'news' | 'label', string>

function newsOf(order: Order, version: number, replaces: boolean): Wording {
  const song = songFor(order)
  if (replaces) {
    return {
      subject: 'The new file of your song is ready',
      heading: 'Your song is ready',
      news: `We have replaced the file of your song ${song}. Please use this one from now on.`,
      label: 'Listen to your song',
    }
  }
  if (version > 1) {
    return {
      subject: 'Your revised song is ready',
      heading: 'Your revised song is ready',
      news: `Version ${version} of the song ${song} is finished, following your request for changes.`,
      label: 'Listen to the new version',
    }
  }
  return {
    subject: 'Your song is ready',
    heading: 'Your song is ready',
    news: `The song ${song} is finished.`,
    label: 'Listen to your song',
  }
}

export async function mailSongReady(
  req: PayloadRequest,
  order: Order,
  { replaces = false } = {},
): Promise<string | null> {
  const version = (await versionsOf(req, order)).length
  const { subject, heading, news, label } = newsOf(order, version, replaces)
  const invitation =
    version > 1
      ? 'You can listen to the versions side by side on your order. A gift link plays the newest.'
      : 'Find a quiet minute and a good pair of speakers. You can play it and download it as often as you like.'
  return mailCustomer(req, order, {
    kind: 'song-ready',
    subject,
    heading,
    paragraphs: [
      news,
      order.theme.quiet ? 'It will be there whenever you feel ready to listen.' : invitation,
    ],
    action: { label, path: orderPath(order) },
    footnote: `Order ${order.number}`,
  })
}
