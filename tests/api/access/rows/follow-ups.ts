import { randomUUID } from 'node:crypto'
import { anUnsubscribeToken } from '../../../support/follow-ups.ts'
import type { Call, Rows } from '../row.ts'
import { EVERYONE, LOGGED_IN, once, type World } from '../world.ts'

const token = once(anUnsubscribeToken)
const byToken = async (world: World): Promise<Call> => ({ id: await token(world) })

export const rows: Rows = {
  'GET /api/reminders': { who: EVERYONE },
  'POST /api/reminders': {
    who: LOGGED_IN,
    call: () => ({ body: { kind: 'next-year', songId: randomUUID(), wanted: false } }),
  },
  'GET /api/follow-ups': { who: LOGGED_IN },
  'POST /api/follow-ups': { who: LOGGED_IN, call: () => ({ body: { subscribed: true } }) },
  'GET /api/unsubscribe/:token': { who: EVERYONE, call: byToken },
  'POST /api/unsubscribe/:token': {
    who: EVERYONE,
    call: byToken,
    unlimited: 'A mail provider posts for all of its users, and a repeat writes nothing.',
  },
  'DELETE /api/unsubscribe/:token': { who: EVERYONE, call: byToken },
}
