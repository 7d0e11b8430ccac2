import { type Context, Hono } from 'hono'
import { hash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { parse } from 'qs-esm'
import * as z from 'zod'
import type { Account } from '../account.ts'
import { newRecord } from '../records.ts'
import { Refusal } from '../refusal.ts'
import type { Switch } from '../switches.ts'
import { API_VERSION } from '../webhooks.ts'
import { catalogueRoutes } from './catalogue-routes.ts'
import { expanded } from './expand.ts'
import { readParameters } from './parameters.ts'
import { paymentRoutes } from './payment-routes.ts'
import type { Route } from './route.ts'
import { sessionRoutes } from './session-routes.ts'
import { taxRoutes } from './tax-routes.ts'

const expandSchema = z.looseObject({ expand: z.array(z.string()).default([]) })

const REFUSALS: Partial<Record<NonNullable<Switch['api']>, Refusal>> = {
  'rate-limited': new Refusal('Too many requests.', { status: 429, code: 'rate_limit' }),
  refuse: new Refusal('This request cannot be carried out.'),
  'key-revoked': new Refusal('Invalid API Key provided.', { status: 401 }),
  'key-restricted': new Refusal('This key lacks the permission for this call.', { status: 403 }),
}

export function requireTestKey(context: Context): void {
  if (/^Bearer [sr]k_test_\S+$/.test(context.req.header('Authorization') ?? '')) return
  throw new Refusal('The payment simulator accepts only test keys (sk_test_…).', { status: 401 })
}

/** Runs the call, or repeats the first response to its idempotency key. Refusals are not kept. */
function handleOnce(account: Account, route: Route, context: Context, form: string): string {
  const { store } = account
  const key = route.method === 'POST' ? context.req.header('Idempotency-Key') : undefined
  if (key && key.length > 255) throw new Refusal('An idempotency key has at most 255 characters.')

  const request = hash('sha256', `${context.req.path}?${form}`)
  const replay = store.get('replay', key && `replay_${key}`)
  if (replay && replay.request !== request) {
    throw new Refusal(`The idempotency key '${key}' was first used with other parameters.`, {
      type: 'idempotency_error',
    })
  }
  if (replay) {
    context.header('Idempotent-Replayed', 'true')
    return replay.answer
  }

  const given = parse(form, { depth: 10, arrayLimit: 1000, parameterLimit: 5000 })
  const { expand, ...parameters } = readParameters(expandSchema, given)
  const result = route.handle(account, parameters, context.req.param('id') ?? '')
  const json = expanded(store, result, expand)
  if (key)
    store.save({ ...newRecord('replay', 'replay'), id: `replay_${key}`, request, answer: json })
  return json
}

async function serve(account: Account, route: Route, context: Context): Promise<Response> {
  const { req } = context
  requireTestKey(context)
  if ((req.header('Stripe-Version') ?? API_VERSION) !== API_VERSION) {
    throw new Refusal(`The payment simulator knows only API version ${API_VERSION}.`)
  }

  const form = route.method === 'POST' ? await req.text() : new URL(req.url).search.slice(1)
  const fault = account.switches
    .covering([req.param('id') ?? '', ...new URLSearchParams(form).values()])
    .find(({ api, request = '' }) => api && `${route.method} ${req.path}`.startsWith(request))

  if (fault?.api === 'slow') await sleep(fault.delayMs, undefined, { ref: false })
  const refusal = fault?.api && REFUSALS[fault.api]
  if (refusal) throw refusal
  const json = fault?.api === 'down' ? null : handleOnce(account, route, context, form)
  if (json === null || fault?.api === 'lose-answer') {
    const outage = new Refusal('Stripe is unavailable.', { status: 503, type: 'api_error' })
    const response = outage.toResponse()
    // The fault lasts until it is switched off, so the SDK's own retries would only cost time.
    response.headers.set('Stripe-Should-Retry', 'false')
    return response
  }
  return context.body(json, 200, { 'Content-Type': 'application/json' })
}

/** The part of Stripe's API that a shop like this one uses. */
export function stripeApi(account: Account): Hono {
  const app = new Hono()
  for (const route of [...catalogueRoutes, ...sessionRoutes, ...paymentRoutes, ...taxRoutes]) {
    app.on(route.method, route.path, (context) => serve(account, route, context))
  }
  return app
}
