import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import type { Account } from './account.ts'
import { stripeApi } from './api/stripe-api.ts'
import { bookEarlierPayments } from './book-earlier.ts'
import { controls } from './controls.ts'
import { hostedPage } from './page/hosted-page.ts'
import { expireSession, hostedUrl } from './pay-session.ts'
import { addDemoCodes } from './promotions.ts'
import { nowInSeconds } from './records.ts'
import { finishRefund } from './refunds.ts'
import { Refusal } from './refusal.ts'
import { Store } from './store.ts'
import { Switches } from './switches.ts'
import { taxSettings } from './tax.ts'
import { Webhooks, type WebhookTarget } from './webhooks.ts'

export interface SimulatorOptions extends WebhookTarget {
  stateFile: string
  /** Where a browser reaches the simulator: a session's `url` is `<publicUrl>/pay/<id>`. */
  publicUrl: string
}

export interface Simulator {
  url: string
  stop(): Promise<void>
}

const CLOCK_TICK_MS = 5000

/** What happens at Stripe only because time has passed. */
function passTime(account: Account): void {
  const now = nowInSeconds()
  for (const session of account.store.all('checkout.session')) {
    if (session.status === 'open' && session.expires_at <= now) expireSession(account, session)
  }
  for (const refund of account.store.all('refund')) {
    const { later } = refund.hidden
    if (later && later.at <= now) finishRefund(account, refund, later.status)
  }
}

function simulatorApp(account: Account): Hono {
  const app = new Hono()
  app.route('/', stripeApi(account))
  app.route('/pay', hostedPage(account))
  app.route('/control', controls(account))
  app.notFound(({ req }) =>
    new Refusal(`Unrecognized request URL (${req.method}: ${req.path}).`, {
      status: 404,
    }).toResponse(),
  )
  app.onError((error) => {
    if (error instanceof Refusal) return error.toResponse()
    if (error instanceof HTTPException) return error.getResponse()
    return Response.json({ error: { type: 'api_error', message: error.message } }, { status: 500 })
  })
  return app
}

/** Starts a strict stand-in for Stripe, which the real SDK can call, on a free loopback port. */
export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const store = new Store(options.stateFile)
  const switches = new Switches(store)
  const webhooks = new Webhooks(store, switches, options)
  const account = { store, switches, webhooks, publicUrl: options.publicUrl.replace(/\/$/, '') }

  addDemoCodes(store)
  bookEarlierPayments(account)
  // The first reading sets Stripe Tax up as a demo shop has it.
  taxSettings(store)
  // The shop may have moved to another port since the last start.
  for (const session of store.all('checkout.session')) {
    session.url &&= hostedUrl(account, session.id)
  }
  passTime(account)
  const clock = setInterval(passTime, CLOCK_TICK_MS, account)

  const listener = getRequestListener(simulatorApp(account).fetch, { overrideGlobalObjects: false })
  const server = createServer({ keepAliveTimeout: 120_000 }, listener).listen(0, '127.0.0.1')
  await once(server, 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      clearInterval(clock)
      webhooks.stop()
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
      store.close()
    },
  }
}
