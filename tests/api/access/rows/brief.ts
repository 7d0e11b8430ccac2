import { must } from '../../../support/client.ts'
import { aPaidOrder } from '../../../support/order-states.ts'
import { mp3, STORY } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import {
  ADMIN,
  EVERYONE,
  once,
  OWNER,
  OWNER_AND_ADMIN,
  OWNER_AND_DESK,
  type World,
} from '../world.ts'

const recorded = once(async ({ customer }) => {
  const recordingId = (await must(customer.upload('/api/name-recordings', mp3))).doc.id
  const { id } = await aPaidOrder({ customer, wishes: { recordingId } })
  const { url } = await must(customer.post(`/api/orders/${id}/memories/link`, { open: true }))
  return { id, recordingId, token: url.split('/').at(-1) }
})

const by =
  (part: 'id' | 'recordingId' | 'token', body?: object) =>
  async (world: World): Promise<Call> => ({ id: (await recorded(world))[part], body })

export const rows: Rows = {
  ...collectionRows('name-recordings', {
    read: ADMIN,
    hasFiles: true,
    doc: found(
      'name-recordings',
      async (world) => `where[id][equals]=${(await recorded(world)).recordingId}`,
    ),
  }),
  'POST /api/name-recordings': { who: EVERYONE, call: () => ({ file: mp3 }) },
  'GET /api/name-recordings/:id/track': { who: OWNER, call: by('recordingId') },
  'GET /api/name-recordings/:id/audio': { who: OWNER, call: by('recordingId') },

  // The order's own artist may read these two as well. The artist of this table has no order.
  'GET /api/orders/:id/brief': { who: OWNER_AND_DESK, call: by('id') },
  'GET /api/orders/:id/name-recording': { who: OWNER_AND_DESK, call: by('id') },
  'POST /api/orders/:id/brief': {
    who: OWNER_AND_DESK,
    call: by('id', { recipientName: 'Rose', story: STORY }),
  },
  'POST /api/orders/:id/details': { who: OWNER_AND_DESK, call: by('id', { neededBy: null }) },

  'GET /api/orders/:id/memories': { who: OWNER_AND_ADMIN, call: by('id') },
  'POST /api/orders/:id/memories/link': { who: OWNER_AND_ADMIN, call: by('id', { open: true }) },
  'POST /api/orders/:id/memories/choose': { who: OWNER_AND_ADMIN, call: by('id', { ids: [] }) },
  'POST /api/orders/:id/memories/delete': {
    who: OWNER_AND_ADMIN,
    call: by('id', { id: crypto.randomUUID() }),
  },
  // The token opens these, whoever is logged in.
  'GET /api/memories/:token': { who: EVERYONE, call: by('token') },
  'POST /api/memories/:token': {
    who: EVERYONE,
    call: by('token', { author: 'A cousin', text: 'Pancakes on Sundays' }),
  },
}
