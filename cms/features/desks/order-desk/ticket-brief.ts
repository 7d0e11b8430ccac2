import { languageName } from '../../../domain/artists/languages.ts'
import { formatRevisions, RIGHTS_LABELS } from '../../../domain/catalogue/catalogue.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import type { TicketSection } from '../../../domain/desks/order-ticket.ts'
import { customersDay } from '../../../domain/orders/arrival.ts'
import { addressLines } from '../../../domain/orders/shipping-address.ts'
import { mailto } from '../../../domain/values/mailto.ts'
import { formatRange } from '../../../domain/values/range.ts'
import type { OrderWithPeople } from './find-orders.ts'

export function briefSection({ order, artistName }: OrderWithPeople): TicketSection {
  return {
    title: 'Brief',
    wide: true,
    rows: [
      {
        label: order.theme.quiet ? 'In memory of' : 'Song for',
        text: order.recipientName,
      },
      { label: 'Occasion', text: occasionLabel(order) },
      { label: 'Genre', text: order.genreName },
      { label: 'Language', text: order.language && languageName(order.language) },
      { label: 'Artist', text: artistName ?? 'None chosen' },
      { label: 'Length', text: `${formatRange(order.terms.songMinutes)} minutes` },
      { label: 'Story', text: order.story },
      { label: 'Key moments', text: order.keyMoments },
    ],
  }
}

export function customerSection({ order, customer }: OrderWithPeople): TicketSection {
  const { revisions, rights, prioritySupport } = order.terms
  return {
    title: 'Customer',
    rows: [
      { label: 'Name', text: customer?.fullName ?? 'Account deleted' },
      {
        label: 'E-mail',
        text: customer?.email,
        link: customer ? mailto(customer.email) : undefined,
      },
      {
        label: 'Ship to',
        text: order.shippingAddress && addressLines(order.shippingAddress).join('\n'),
      },
      { label: 'Ordered', time: order.createdAt },
      { label: 'Due', time: order.dueAt, strong: true },
      { label: 'Promised for', text: customersDay(order) },
      {
        label: 'Promised',
        text: [
          formatRevisions(revisions),
          RIGHTS_LABELS[rights],
          prioritySupport && 'priority support',
        ]
          .filter(Boolean)
          .join(', '),
      },
    ],
  }
}
