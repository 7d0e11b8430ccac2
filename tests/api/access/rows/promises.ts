import { aDeliveredOrder } from '../../../support/order-states.ts'
import { deliveredOrder, mp3, theOrder } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { ADMIN, DESK, OWNER_AND_ADMIN, OWNER_AND_DESK, STAFF, type World } from '../world.ts'

const about =
  (body?: object) =>
  async (world: World): Promise<Call> => ({ id: (await theOrder(world)).id, body })

/** The artist here is not the order's. For the order's own, see conversation.test.ts. */
export const rows: Rows = {
  'GET /api/orders/:id/messages': { who: OWNER_AND_DESK, call: about() },
  'POST /api/orders/:id/messages': { who: OWNER_AND_DESK, call: about({ text: 'Hello' }) },
  'POST /api/orders/:id/messages/read': {
    who: OWNER_AND_DESK,
    call: about({ upTo: 1 }),
    unlimited: "It only clears the caller's own unread marks",
  },
  'POST /api/orders/:id/revisions': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({ id: (await deliveredOrder(world)).id, body: { text: 'Slower' } }),
  },
  'POST /api/orders/:id/ship': {
    who: DESK,
    call: async ({ customer }) => ({
      id: (await aDeliveredOrder({ customer, package: 'deluxe', file: mp3 })).id,
      body: { carrier: 'UPS' },
    }),
  },
  'GET /api/orders/:id/lyric-sheet': { who: OWNER_AND_DESK, call: about() },
  'GET /api/opening': { who: ADMIN },
  'POST /api/opening': { who: ADMIN },
  'GET /api/capacity': { who: ADMIN },
  'GET /api/morning': { who: STAFF },
  'GET /api/morning/:list': { who: DESK, call: () => ({ id: 'late' }) },
}
