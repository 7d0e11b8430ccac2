import type { OrderStatus } from '../../../domain/orders/order-moves.ts'
import type { OrderRequest } from '../../../domain/orders/order-request.ts'

/** The demo customer's order in each status, oldest first. All are placed with the demo artist. */
export const ORDERS: Record<OrderStatus, OrderRequest> = {
  cancelled: {
    package: 'basic',
    addOns: [],
    orderDetails: {
      occasion: 'other',
      occasionName: 'Retirement',
      genre: 'folk',
      recipientName: 'Mr. Alvarez',
      story:
        'Our neighbor is retiring after thirty years of delivering the mail on our street. He knows every dog by name and carries biscuits for all of them.',
    },
  },
  completed: {
    package: 'premium',
    addOns: [],
    orderDetails: {
      occasion: 'anniversary',
      genre: 'acoustic',
      recipientName: 'Jamie',
      story:
        'We met sheltering from the rain in the doorway of a closed bookshop. Jamie had an umbrella the whole time and only admitted it on our wedding day. That was ten years ago this spring.',
      keyMoments:
        'The bookshop doorway. The flat with the yellow kitchen. Bringing Ada home in the snow.',
    },
  },
  in_progress: {
    package: 'premium',
    addOns: ['extra-verse'],
    orderDetails: {
      occasion: 'birthday',
      genre: 'folk',
      recipientName: 'Grandma Bea',
      story:
        'Bea is turning ninety. She still swims in the lake from May to October, cheats at cards, and calls all eleven grandchildren “duck” to save time.',
      keyMoments: 'Her name is said “Bee”. Please mention the lemon cake.',
      approveLyrics: true,
    },
  },
  paid: {
    package: 'basic',
    addOns: ['instrumental'],
    orderDetails: {
      occasion: 'wedding',
      genre: 'acoustic',
      recipientName: 'Maya and Chris',
      story:
        'My sister is marrying the man who came to fix her bicycle and kept finding more things wrong with it. They have since ridden it, and his, across four countries.',
    },
  },
  pending: {
    package: 'premium',
    addOns: [],
    orderDetails: {
      occasion: 'graduation',
      genre: 'indie',
      recipientName: 'Leo',
      story:
        'Leo went back to school at thirty-four to become a nurse, and did his homework at the kitchen table beside his daughter doing hers.',
    },
  },
}

/** What the customer of the order in progress has to read. */
export const LYRICS_TO_READ = [
  'From May until October’s gone',
  'she’s in the lake before the dawn,',
  'then home to put the kettle on',
  'and cut the lemon cake.',
  '',
  'Ninety years, and all that luck',
  '(we’ve seen the aces, Bea, you’re stuck),',
  'eleven of us answer “duck”,',
  'and follow in your wake.',
].join('\n')
