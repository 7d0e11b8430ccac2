import type { PayloadRequest } from 'payload'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { readSharing } from '../../giving/gifts/read-sharing.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { offeredNames } from '../../site/song-options/option-rows.ts'
import type { TicketPart } from './ticket-part.ts'

export async function giftPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const { url, surprise, sampleConsent, isSample, ...gift } = await readSharing(req, order)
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
    actions: sampleConsent && !isSample && isDelivered(order) ? [makeSample] : [],
  }
}
