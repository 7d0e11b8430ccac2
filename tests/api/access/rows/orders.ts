import { must } from '../../../support/client.ts'
import { paidOrder, STORY, theOrder } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import {
  ADMIN,
  DESK,
  EVERYONE,
  LOGGED_IN,
  NOBODY,
  once,
  OWNER,
  OWNER_AND_ADMIN,
  OWNER_AND_DESK,
  type World,
} from '../world.ts'

const byId = async (world: World): Promise<Call> => ({ id: (await theOrder(world)).id })
const inBody = async (world: World): Promise<Call> => ({
  body: { orderId: (await theOrder(world)).id },
})
const song = found('songs', async (world) => `where[id][equals]=${(await theOrder(world)).songId}`)

const savedDraft = once(({ customer }) =>
  must(
    customer.post('/api/draft', { id: crypto.randomUUID(), editedAt: Date.now(), story: STORY }),
  ),
)

export const rows: Rows = {
  ...collectionRows('orders', {
    read: OWNER_AND_DESK,
    update: DESK,
    bulkUpdate: NOBODY,
    doc: theOrder,
  }),
  'GET /api/orders/search': { who: DESK },
  'GET /api/orders/export': { who: ADMIN },
  'GET /api/orders/:id/ticket': { who: DESK, call: byId },
  'POST /api/orders/:id/start': {
    who: ADMIN,
    call: async (world) => ({ id: (await paidOrder(world)).id }),
  },
  ...collectionRows('order-events', {
    read: OWNER_AND_DESK,
    doc: found(
      'order-events',
      async (world) => `where[order][equals]=${(await theOrder(world)).id}`,
    ),
  }),

  'GET /api/my-orders': {
    who: OWNER,
    async call(world) {
      // A new one, since the other rows' orders push an old one off the first page.
      const { id } = await paidOrder(world)
      return { shows: ({ bytes }) => bytes.includes(id) }
    },
  },
  'GET /api/my-orders/:id': { who: OWNER, call: byId },

  ...collectionRows('songs', {
    read: ADMIN,
    update: ADMIN,
    bulkUpdate: NOBODY,
    hasFiles: true,
    doc: song,
  }),
  ...collectionRows('song-mp3s', {
    read: ADMIN,
    hasFiles: true,
    doc: found(
      'song-mp3s',
      async (world) => `where[id][equals]=${((await song(world)) as any).mp3}`,
    ),
  }),
  'GET /api/orders/:id/song': { who: OWNER_AND_DESK, call: byId },
  'GET /api/orders/:id/download': { who: OWNER_AND_DESK, call: byId },
  'POST /api/track-download': {
    who: OWNER_AND_ADMIN,
    call: inBody,
    unlimited: 'It sets one date, once',
  },
  'POST /api/notify-song-ready': { who: DESK, call: inBody },
  'POST /api/orders/:id/preview-link': { who: ADMIN, call: byId },
  // Only the signature opens it, whoever is logged in.
  'GET /api/songs/:id/preview': {
    who: NOBODY,
    call: async (world) => ({
      id: (await theOrder(world)).songId,
      query: 'expires=99999999999&signature=none',
    }),
  },

  'GET /api/catalogue': { who: EVERYONE },
  'GET /api/artist-choices': { who: EVERYONE },
  'GET /api/delivery-date': {
    who: EVERYONE,
    call: async () => ({ query: 'package=premium&genre=pop' }),
  },
  'GET /api/draft': {
    who: OWNER,
    async call(world) {
      await savedDraft(world)
      return { shows: ({ bytes }) => bytes.includes(STORY) }
    },
  },
  'POST /api/draft': {
    who: LOGGED_IN,
    call: () => ({ body: { id: crypto.randomUUID(), editedAt: Date.now() } }),
  },
  'GET /api/drafts': {
    who: OWNER,
    async call(world) {
      const { draft } = await savedDraft(world)
      return { shows: ({ bytes }) => bytes.includes(draft.id) }
    },
  },
  'GET /api/drafts/:id': {
    who: OWNER,
    async call(world) {
      const { draft } = await savedDraft(world)
      return { id: draft.id, shows: ({ bytes }) => bytes.includes(STORY) }
    },
  },
  'POST /api/drafts': {
    who: LOGGED_IN,
    call: () => ({ body: { id: crypto.randomUUID(), editedAt: Date.now() } }),
  },
  'DELETE /api/drafts/:id': { who: LOGGED_IN, call: () => ({ id: crypto.randomUUID() }) },
  'DELETE /api/draft': { who: LOGGED_IN, unlimited: "It only removes the caller's own draft" },
}
