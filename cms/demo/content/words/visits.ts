import type { OrderStatus } from '../../../domain/orders/order-moves.ts'
import type { Source } from '../../../domain/site/source.ts'

interface Visitors {
  source: Source
  perDay: number
  /** How many days ago a campaign began. */
  since?: number
  occasions: [string, ...string[]]
}

const DIRECT = { name: '', campaign: '', landing: '/' }
const SEARCH = { name: 'google.com', campaign: '', landing: '/birthday-songs' }
const REEL = { name: 'instagram', campaign: 'first-dance', landing: '/wedding-songs' }
const LETTER = { name: 'newsletter', campaign: 'ten-years-on', landing: '/anniversary-songs' }
const GIFT = { name: 'gift', campaign: '', landing: '/create' }

const ANY: Visitors['occasions'] = ['birthday', 'birthday', 'anniversary', 'graduation', 'other']

export const VISITORS: Visitors[] = [
  { source: DIRECT, perDay: 3, occasions: ANY },
  { source: SEARCH, perDay: 2.5, occasions: ['birthday'] },
  { source: { ...SEARCH, landing: '/' }, perDay: 1.5, occasions: ANY },
  { source: { ...SEARCH, landing: '/memorial-songs' }, perDay: 0.8, occasions: ['memorial'] },
  { source: { ...DIRECT, name: 'pinterest.com', landing: '/samples' }, perDay: 1, occasions: ANY },
  { source: REEL, perDay: 7, since: 18, occasions: ['wedding'] },
  { source: LETTER, perDay: 6, since: 6, occasions: ['anniversary'] },
  { source: GIFT, perDay: 0.5, occasions: ANY },
]

/** Where each of the demo's orders came from. */
export const ORDER_SOURCES: Record<OrderStatus, Source> = {
  cancelled: DIRECT,
  completed: LETTER,
  in_progress: SEARCH,
  paid: REEL,
  pending: DIRECT,
}
