import { must } from '../../../support/client.ts'
import { anOwedArtist } from '../../../support/payouts.ts'
import type { Rows } from '../row.ts'
import { ADMIN, once, type Role } from '../world.ts'

const ARTIST: Role[] = ['artist']
const VOIDING = { reason: 'Trying the rules' }
const longAgo = () => ({ id: '2020-01' })

const aRun = once(async ({ admin }) =>
  must(admin.post('/api/payout-runs', { artists: [(await anOwedArtist()).artistId] })),
)

const forAdmins = () => ({
  shows: ({ ok, body }) => ok && !body.includes('This page is for admins'),
})

export const rows: Rows = {
  'GET /cms/statement': { who: ADMIN, call: forAdmins },
  'GET /cms/payouts': { who: ADMIN, call: forAdmins },

  'GET /api/statements': { who: ADMIN },
  'GET /api/statements/:month': { who: ADMIN, call: longAgo },
  'GET /api/statements/:month/rows': { who: ADMIN, call: longAgo },
  // This month has not ended, so whoever gets past the rule is told that.
  'POST /api/statements/:month/close': { who: ADMIN, status: 409, call: () => ({ id: '2999-01' }) },

  'GET /api/studio/payout-address': { who: ARTIST },
  'POST /api/studio/payout-address': {
    who: ARTIST,
    call: ({ artist }) => ({
      body: {
        service: 'wise',
        email: 'paid@example.com',
        holder: 'A. Singer',
        currentPassword: artist.password,
      },
    }),
  },
  'GET /api/payouts/due': { who: ADMIN },
  'GET /api/payouts/single': { who: ADMIN },
  'GET /api/payout-runs': { who: ADMIN },
  'POST /api/payout-runs': {
    who: ADMIN,
    call: async (world) => ({ body: { requestId: (await aRun(world)).id } }),
  },
  'GET /api/payout-runs/:id/file': {
    who: ADMIN,
    call: async (world) => ({ id: (await aRun(world)).id, query: 'service=paypal' }),
  },
  'POST /api/payouts/:id/void': {
    who: ADMIN,
    call: async (world) => ({ id: (await aRun(world)).payouts[0].id, body: VOIDING }),
  },
  'POST /api/payout-runs/:id/void': {
    who: ADMIN,
    call: async (world) => ({ id: (await aRun(world)).id, body: VOIDING }),
  },
}
