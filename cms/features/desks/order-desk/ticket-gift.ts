import type { PayloadRequest } from 'payload'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import type { Sharing } from '../../../domain/giving/gift.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { whyNoExample } from '../../giving/gifts/example-gift.ts'
import { readSharing } from '../../giving/gifts/read-sharing.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { offeredNames } from '../../site/song-options/option-rows.ts'
import type { TicketPart } from './ticket-part.ts'

const EXAMPLE_STANDING = {
  asked: 'The customer has been asked, and has not agreed yet',
  shown: 'Shown to everyone, from the home page',
}

function exampleActions(order: Order, { url, isLocked, example }: Sharing): TicketAction[] {
  const path = `/api/orders/${order.id}/share/example`
  if (example) {
    const label = example === 'shown' ? 'Stop showing as the example' : 'Stop asking to show it'
    const warning = 'To show this page again, you would have to ask the customer again.'
    const done = 'The gift page is private'
    return [{ label, path: `${path}-consent`, body: { consent: false }, warning, done }]
  }
  if (whyNoExample(order, Boolean(url) && !isLocked)) return []
  const warning =
    'The customer will find the question in their order, under “Give the song”. No mail is sent, so write to them. If they agree, the home page links to this gift, with its photos and voice, in place of any other example.'
  return [
    { label: 'Ask to show as the example', path, warning, done: 'The question is in their order' },
  ]
}

export async function giftPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const gift = await readSharing(req, order)
  const { url, surprise, sampleConsent, isSample, photos, message, example } = gift
  if (!url && !surprise && !sampleConsent) return {}
  const makeSample: TicketAction = {
    label: 'Add to the sample library',
    path: `/api/orders/${order.id}/sample`,
    body: { seen: await seenFor(req, order, 'sample') },
    warning: 'Anyone will be able to hear this song, for as long as the customer allows it.',
    fields: [
      { name: 'mood', label: 'Mood', kind: 'choice', options: await offeredNames(req, 'moods') },
      {
        name: 'title',
        label: 'Title in the library',
        kind: 'text',
        hint: 'Left empty, it is the title of the song.',
        optional: true,
      },
    ],
    done: 'The song is in the library',
  }
  const rows = [
    { label: 'Surprise', text: surprise ? 'Yes: be discreet if you call or write' : null },
    { label: 'Gift page', text: url ? 'Shared' : 'Not shared' },
    { label: 'Photos', text: photos.length > 0 ? String(photos.length) : null },
    { label: 'Spoken message', text: message && `${Math.round(message.seconds)} s` },
    { label: 'Link preview', text: gift.linkPreview ? 'Allowed, once the page is open' : null },
    { label: 'Example gift', text: example && EXAMPLE_STANDING[example] },
    { label: 'Reveal', time: gift.revealAt },
    { label: 'First played', time: gift.firstPlayedAt },
    { label: 'Thank-you', text: gift.thanks },
    {
      label: 'Allowed as a sample',
      time: order.sampleConsentAt,
      text: isSample ? 'In the library' : null,
    },
  ]
  return {
    sections: [{ title: 'Gift', rows }],
    actions: [
      ...(sampleConsent && !isSample && isDelivered(order) ? [makeSample] : []),
      ...exampleActions(order, gift),
    ],
  }
}
