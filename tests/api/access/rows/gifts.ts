import { must } from '../../../support/client.ts'
import { photoFile } from '../../../support/content.ts'
import { sql } from '../../../support/database.ts'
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

  'GET /api/orders/:id/share': forGiver(),
  'POST /api/orders/:id/share': forGiver(),
  'DELETE /api/orders/:id/share': forGiver(),
  'POST /api/orders/:id/share/renew': forGiver(),
  'GET /api/orders/:id/share/photo': forGiver(),
  'DELETE /api/orders/:id/share/photo': forGiver(),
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
