import { must } from '../../../support/client.ts'
import { sql } from '../../../support/database.ts'
import { blockedCheckout } from '../../../support/fraud.ts'
import { orderRequest, paidOrder as paidByCard } from '../../../support/orders.ts'
import { CARDS } from '../../../support/simulator.ts'
import { waitFor } from '../../../support/wait-for.ts'
import { paidOrder, pendingOrder, theOrder } from '../fixtures.ts'
import type { Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import { ADMIN, EVERYONE, LOGGED_IN, once, OWNER, OWNER_AND_ADMIN, type World } from '../world.ts'

const REFUND = { amount: 100, reason: 'Trying the rules' }

const ofTheOrder = async (world: World) => `where[order][equals]=${(await theOrder(world)).id}`

const refund = once(async (world) => {
  await must(world.admin.post(`/api/orders/${(await theOrder(world)).id}/refund`, REFUND))
  return found('refunds', ofTheOrder)(world)
})

const dispute = once(async (world) => {
  const { id } = await paidByCard(world.customer, {}, CARDS.disputed)
  const find = found('disputes', () => `where[order][equals]=${id}`)
  return waitFor('the dispute', () => find(world).catch(() => undefined))
})

const problem = once(async () => {
  const [row] = await sql(
    `insert into payment_problems (key, summary, advice, resolved)
      values (gen_random_uuid(), 'A problem', 'Some advice', true) returning id`,
  )
  return row
})

export const rows: Rows = {
  ...collectionRows('payment-problems', { read: ADMIN, update: ADMIN, doc: problem }),
  ...collectionRows('checkouts', { read: ADMIN, doc: once(found('checkouts', ofTheOrder)) }),
  ...collectionRows('refunds', { read: ADMIN, doc: refund }),
  ...collectionRows('disputes', { read: ADMIN, doc: dispute }),

  'POST /api/create-checkout': { who: LOGGED_IN, call: () => ({ body: orderRequest() }) },
  'POST /api/orders/:id/checkout': {
    who: OWNER,
    call: async (world) => ({ id: (await pendingOrder(world)).id }),
  },
  'GET /api/orders/:id/additions': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({ id: (await paidOrder(world)).id }),
  },
  'POST /api/orders/:id/additions': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({
      id: (await paidOrder(world)).id,
      body: { addOns: ['instrumental'] },
    }),
  },
  'POST /api/orders/:id/additions/link': {
    who: ADMIN,
    call: async (world) => ({ id: (await paidOrder(world)).id }),
  },
  'POST /api/orders/:id/cancel': {
    who: OWNER_AND_ADMIN,
    call: async (world) => ({ id: (await paidOrder(world)).id, body: { reason: REFUND.reason } }),
  },
  'POST /api/orders/:id/refund': {
    who: ADMIN,
    call: async (world) => ({ id: (await theOrder(world)).id, body: REFUND }),
  },
  // Nothing is owed on this order, so whoever gets past the rule is told that.
  'POST /api/orders/:id/close-debt': {
    who: ADMIN,
    status: 409,
    call: async (world) => ({
      id: (await theOrder(world)).id,
      body: { ...REFUND, outcome: 'waived' },
    }),
  },
  // The session's id is the secret: the buyer may come back in a browser that is not logged in.
  'POST /api/verify-payment-and-create-order': {
    who: EVERYONE,
    unlimited: 'It counts for itself, per session, when it has to ask Stripe',
    call: async (world) => ({ body: { sessionId: (await theOrder(world)).sessionId } }),
  },
  'POST /api/stripe-webhook': {
    who: EVERYONE,
    status: 400,
    unlimited: "Stripe's events must always get through",
  },
  'POST /api/seed-stripe-catalog': { who: ADMIN },
  'POST /api/reconcile-payments': { who: ADMIN },
  'POST /api/fraud-alerts/:id/release': {
    who: ADMIN,
    call: async () => ({ id: (await blockedCheckout()).order.id }),
  },
}
