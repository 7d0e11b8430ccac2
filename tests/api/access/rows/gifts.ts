import { must } from '../../../support/client.ts'
import { photoFile } from '../../../support/content.ts'
import { sql } from '../../../support/database.ts'
import { addMessage } from '../../../support/gifts.ts'
import { recordingFrom } from '../../../support/recordings.ts'
import { deliveredOrder } from '../fixtures.ts'
import type { Call, Row, Rows } from '../row.ts'
import { collectionRows } from '../standard-rows.ts'
import {
  ADMIN,
  EVERYONE,
  NOBODY,
  once,
  OWNER,
  OWNER_AND_ADMIN,
  OWNER_AND_DESK,
  type World,
} from '../world.ts'

const order = once(deliveredOrder)
const inAYear = new Date(Date.now() + 365 * 86_400_000).toISOString()

/** Rows close the link and lock it, so each call shares it as it needs it. */
async function shared(world: World, revealAt: string | null = null) {
  const { id } = await order(world)
  const body = { revealAt, allowDownload: true }
  const { url, photoUrl } = await must(world.customer.post(`/api/orders/${id}/share`, body))
  if (!photoUrl)
    await must(world.customer.upload('/api/gift-photos', await photoFile(60, 40), { order: id }))
  return { id, token: url.split('/').at(-1) }
}

const forGiver = (body?: object, who = OWNER_AND_ADMIN): Row => ({
  who,
  call: async (world) => ({ id: (await shared(world, inAYear)).id, body }),
})

const byToken = async (world: World): Promise<Call> => ({ id: (await shared(world)).token })
const forHolder: Row = { who: EVERYONE, call: byToken }

async function withMessage(world: World) {
  const gift = await shared(world)
  const stored = () => sql('select id, filename from gift_messages where order_id = $1', [gift.id])
  if ((await stored()).length === 0) await addMessage({ id: gift.id, customer: world.customer })
  return { ...gift, doc: (await stored())[0] }
}

export const rows: Rows = {
  ...collectionRows('gift-photos', {
    read: NOBODY,
    hasFiles: true,
    async doc(world) {
      const { id } = await shared(world)
      return (await sql('select id, filename from gift_photos where order_id = $1', [id]))[0]
    },
  }),
  'POST /api/gift-photos': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({
      file: await photoFile(60, 40),
      body: { order: (await order(world)).id },
    }),
  },
  ...collectionRows('gift-messages', {
    read: NOBODY,
    hasFiles: true,
    doc: async (world) => (await withMessage(world)).doc,
  }),
  'POST /api/gift-messages': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({
      file: recordingFrom('Chrome', 1),
      body: { order: (await order(world)).id },
    }),
  },

  'GET /api/orders/:id/share': forGiver(),
  'POST /api/orders/:id/share': forGiver(),
  'DELETE /api/orders/:id/share': forGiver(),
  'POST /api/orders/:id/share/renew': forGiver(),
  'GET /api/orders/:id/share/photo': forGiver(),
  'DELETE /api/orders/:id/share/photo': forGiver(),
  'POST /api/orders/:id/share/photo/move': {
    who: OWNER_AND_ADMIN,
    async call(world) {
      const { id } = await shared(world)
      const [photo] = await sql('select id from gift_photos where order_id = $1', [id])
      return { id, body: { photo: photo.id, position: 0 } }
    },
  },
  'GET /api/orders/:id/share/message': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({ id: (await withMessage(world)).id }),
  },
  'DELETE /api/orders/:id/share/message': forGiver(),
  'POST /api/orders/:id/share/example': {
    who: ADMIN,
    call: async (world) => ({ id: (await shared(world)).id }),
  },
  // That only the customer can agree is in public-gifts.test.ts.
  'POST /api/orders/:id/share/example-consent': forGiver({ consent: false }),
  'POST /api/orders/:id/share/mail': forGiver({ name: 'Rose', email: 'rose@example.com' }),
  'DELETE /api/orders/:id/share/mail': forGiver(),
  'POST /api/orders/:id/surprise': forGiver({ surprise: false }),
  'GET /api/orders/:id/certificate': forGiver(undefined, OWNER_AND_DESK),
  'POST /api/orders/:id/sample-consent': forGiver({ consent: true }, OWNER),
  'POST /api/orders/:id/sample': {
    who: ADMIN,
    async call(world) {
      const { id } = await order(world)
      await must(world.customer.post(`/api/orders/${id}/sample-consent`, { consent: true }))
      const shows: Call['shows'] = ({ body }) => {
        world.discardLater(`/api/samples/${body.doc.id}`)
        return true
      }
      return { id, body: { mood: 'happy' }, shows }
    },
  },

  // The token is the permission. What a locked or closed one gives is in gifts.test.ts.
  'GET /api/gifts/:token': forHolder,
  'GET /api/gifts/:token/plain': forHolder,
  'GET /api/gifts/:token/audio': forHolder,
  'GET /api/gifts/:token/download': forHolder,
  'GET /api/gifts/:token/sleeve': forHolder,
  'GET /api/gifts/:token/photo': forHolder,
  'GET /api/gifts/:token/message': {
    who: EVERYONE,
    call: async (world) => ({ id: (await withMessage(world)).token }),
  },
  'POST /api/gifts/:token/played': forHolder,
  'POST /api/gifts/:token/thanks': {
    who: EVERYONE.filter((role) => !OWNER_AND_ADMIN.includes(role)),
    async call(world) {
      const { id, token } = await shared(world)
      await sql('update gifts set thanked_at = null where order_id = $1', [id])
      return { id: token, body: { text: 'Thank you' } }
    },
  },
}
