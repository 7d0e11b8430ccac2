import type { PayloadRequest } from 'payload'
import { songFor } from '../../../domain/making/song-title.ts'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'

export function mailSongReady(
  req: PayloadRequest,
  order: Order,
  { replaces = false } = {},
): Promise<string | null> {
  const memorial = order.occasion === 'memorial'
  const song = songFor(order)
  const news = replaces
    ? `We have replaced the file of your song ${song}. Please use this one from now on.`
    : `The song ${song} is finished.`
  return mailCustomer(req, order, {
    kind: 'song-ready',
    subject: replaces ? 'The new file of your song is ready' : 'Your song is ready',
    heading: 'Your song is ready',
    paragraphs: [
      news,
      memorial
        ? 'It will be there whenever you feel ready to listen.'
        : 'Find a quiet minute and a good pair of speakers. You can play it and download it as often as you like.',
    ],
    action: { label: 'Listen to your song', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  })
}
