import { drawWordlessSleeve } from '../../../artwork/sleeve.ts'
import { songFor, workingTitle } from '../../../domain/making/song-title.ts'
import type { Order, Song } from '../../../payload-types.ts'
import type { CustomerMail } from '../../orders/notices/invite-wording.ts'
import { orderPath } from '../../orders/notices/mail-customer.ts'

type Wording = Record<'subject' | 'heading' | 'news' | 'label', string> &
  Pick<CustomerMail, 'wordedAs'>

interface Delivery {
  song: Pick<Song, 'title' | 'peaks'>
  artist: string
  version: number
  replaces?: boolean
}

function newsOf(order: Order, version: number, replaces: boolean): Wording {
  const song = songFor(order)
  if (replaces) {
    return {
      wordedAs: null,
      subject: 'The new file of your song is ready',
      heading: 'Your song is ready',
      news: `We have replaced the file of your song ${song}. Please use this one from now on.`,
      label: 'Listen to your song',
    }
  }
  if (version > 1) {
    return {
      wordedAs: 'revised-song-ready',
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

export function songReadyMail(order: Order, delivery: Delivery): CustomerMail {
  const { song, artist, version, replaces = false } = delivery
  const { subject, heading, news, label, wordedAs } = newsOf(order, version, replaces)
  const title = song.title || workingTitle(order)
  const sleeve = drawWordlessSleeve({ title, theme: order.theme }, song.peaks ?? [])
  const invitation =
    version > 1
      ? 'You can listen to the versions side by side on your order. A gift link plays the newest.'
      : 'Find a quiet minute and a good pair of speakers. You can play it and download it as often as you like.'
  return {
    kind: 'song-ready',
    wordedAs,
    subject,
    heading,
    paragraphs: [
      news,
      order.theme.quiet ? 'It will be there whenever you feel ready to listen.' : invitation,
    ],
    song: { title, artist, sleeve },
    action: { label, path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}

export function instrumentalMail(order: Order): CustomerMail {
  return {
    kind: 'instrumental-ready',
    subject: 'Your instrumental is ready',
    heading: 'Your instrumental is ready',
    paragraphs: ['The version of your song without the voice is now with your order.'],
    action: { label: 'Download it', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  }
}
