import { Hono } from 'hono'
import * as z from 'zod'
import type { Account } from './account.ts'
import { readParameters } from './api/parameters.ts'
import { requireTestKey } from './api/stripe-api.ts'
import { bookOther, otherTransactionSchema } from './balance.ts'
import {
  disputeMoveSchema,
  isLost,
  moveDispute,
  newDisputeSchema,
  openDispute,
} from './disputes.ts'
import { expireSession, hostedUrl, raiseRadarNotice } from './pay-session.ts'
import { type Charge, publicView, type Records } from './records.ts'
import { Refusal } from './refusal.ts'
import { finishRefund } from './refunds.ts'
import { mustGet } from './refusal.ts'
import { namesOf, switchSchema } from './switches.ts'
import { setUpTax, taxSetupSchema } from './tax.ts'

const scoped = z.strictObject({ scope: z.string().optional() })

function total(records: { amount: number }[]): number {
  return records.reduce((sum, { amount }) => sum + amount, 0)
}

/** What a test can make happen that Stripe's API cannot. Every call is a POST of JSON. */
export function controls(account: Account): Hono {
  const { store, switches, webhooks } = account
  const app = new Hono()

  function control<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    act: (given: z.output<Schema>, id: string) => unknown,
  ): void {
    app.post(path, async (context) => {
      requireTestKey(context)
      const given = readParameters(schema, await context.req.json().catch(() => ({})))
      return Response.json((await act(given, context.req.param('id') ?? '')) ?? {})
    })
  }

  function inScope<K extends keyof Records>(kind: K, scope: string | undefined): Records[K][] {
    return store.all(kind).filter(({ id }) => !scope || namesOf(store, [id]).includes(scope))
  }

  function chargeOf(sessionId: string): Charge {
    const session = mustGet(store, 'checkout.session', sessionId)
    const intent = mustGet(store, 'payment_intent', session.payment_intent)
    return mustGet(store, 'charge', intent.latest_charge)
  }

  control('/switches', switchSchema, (fault) => ({ id: switches.turnOn(fault) }))
  control('/switches/:id/off', z.object({}), (_, id) => switches.turnOff(id))
  control('/tax', taxSetupSchema, (setup) => publicView(setUpTax(store, setup)))

  control(
    '/webhooks/release',
    scoped.extend({ reversed: z.boolean().optional() }),
    async (given) => {
      const held = inScope('event', given.scope).filter(({ hidden }) => hidden.delivery === 'held')
      for (const event of given.reversed ? held.reverse() : held) await webhooks.deliver(event)
      return { released: held.length }
    },
  )
  control('/events/:id/deliver', z.object({}), async (_, id) => ({
    taken: await webhooks.deliver(mustGet(store, 'event', id)),
  }))

  control('/sessions/:id/expire', z.object({}), (_, id) =>
    publicView(expireSession(account, mustGet(store, 'checkout.session', id))),
  )
  // These two break Stripe's own promises, to reach the shop's last lines of defence.
  control('/sessions/:id/reopen', z.object({}), (_, id) => {
    const session = mustGet(store, 'checkout.session', id)
    if (session.status !== 'expired') throw new Refusal('Only an expired session can be reopened.')
    return publicView(store.save(session, { status: 'open', url: hostedUrl(account, id) }))
  })
  control(
    '/sessions/:id/alter',
    z
      .strictObject({ amount_subtotal: z.int(), amount_total: z.int(), currency: z.string() })
      .partial(),
    (changes, id) => publicView(store.save(mustGet(store, 'checkout.session', id), changes)),
  )
  control('/sessions/:id/dispute', newDisputeSchema, (asked, id) =>
    publicView(openDispute(account, chargeOf(id), asked)),
  )
  control('/sessions/:id/fraud-warning', z.object({}), (_, id) =>
    raiseRadarNotice(account, chargeOf(id), 'radar.early_fraud_warning'),
  )

  control(
    '/refunds/:id',
    z.object({ status: z.enum(['succeeded', 'failed', 'canceled']) }),
    ({ status }, id) => publicView(finishRefund(account, mustGet(store, 'refund', id), status)),
  )
  control('/disputes/:id', disputeMoveSchema, (move, id) =>
    publicView(moveDispute(account, mustGet(store, 'dispute', id), move)),
  )

  control('/balance', scoped, ({ scope }) => ({
    transactions: inScope('balance_transaction', scope).map((transaction) => ({
      ...publicView(transaction),
      orderId: store.get('checkout.session', transaction.hidden.session)?.client_reference_id,
    })),
  }))
  control('/balance/add', otherTransactionSchema, (asked) => publicView(bookOther(store, asked)))

  control('/books', scoped, ({ scope }) => {
    const charges = inScope('charge', scope).filter(({ paid }) => paid)
    const disputes = inScope('dispute', scope)
    return {
      charged: total(charges),
      refunded: charges.reduce((sum, charge) => sum + charge.amount_refunded, 0),
      lostInDisputes: total(disputes.filter(isLost)),
      sessions: inScope('checkout.session', scope).map(publicView),
      refunds: inScope('refund', scope).map(publicView),
      disputes: disputes.map(publicView),
      events: inScope('event', scope).map(({ id, type, hidden }) => ({ id, type, ...hidden })),
    }
  })

  return app
}
