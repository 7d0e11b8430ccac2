import Stripe from 'stripe'
import { settings } from './settings.ts'

export type { Stripe }

/** A call to Stripe that did not succeed. */
export class StripeFailure extends Error {
  override name = 'StripeFailure'
  /** True if asking again would get the same response. Otherwise the call may or may not have run. */
  readonly refused: boolean
  readonly code: string | undefined
  readonly param: string | undefined
  /** Stripe does not know the shop's key, or the key may not make this call. */
  readonly keyFault: 'revoked' | 'restricted' | undefined

  constructor(error: InstanceType<typeof Stripe.errors.StripeError>) {
    super(error.message)
    this.refused =
      [400, 402, 404].includes(error.statusCode ?? 0) &&
      error.rawType !== 'idempotency_error' &&
      error.code !== 'rate_limit'
    this.code = error.code
    this.param = error.param
    this.keyFault = ({ 401: 'revoked', 403: 'restricted' } as const)[error.statusCode ?? 0]
  }
}

export function isRefusedByStripe(error: unknown): error is StripeFailure {
  return error instanceof StripeFailure && error.refused
}

let client: Stripe | undefined

function connect(): Stripe {
  const { secretKey, apiUrl } = settings().stripe
  const url = apiUrl ? new URL(apiUrl) : undefined
  const protocol = url?.protocol === 'http:' ? 'http' : 'https'
  return new Stripe(secretKey, {
    timeout: 10_000,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(url && {
      protocol,
      host: url.hostname,
      port: url.port || (protocol === 'http' ? 80 : 443),
    }),
  })
}

/** Every call to Stripe goes through here. Never make one inside a transaction. */
export async function callStripe<Result>(
  call: (api: Stripe['v1']) => Promise<Result>,
): Promise<Result> {
  try {
    return await call((client ??= connect()).v1)
  } catch (error) {
    throw error instanceof Stripe.errors.StripeError ? new StripeFailure(error) : error
  }
}

/** Events follow their endpoint's API version rather than the SDK's, so only ids are taken. */
export interface StripeEvent {
  id: string
  type: string
  created: number
  objectId: string
  chargeId: string | null
  paymentIntentId: string | null
}

function toEvent({ id, type, created, data }: Stripe.Event): StripeEvent {
  const object = data.object as {
    id: string
    object: string
    charge?: string
    payment_intent?: string
  }
  return {
    id,
    type,
    created,
    objectId: object.id,
    chargeId: object.object === 'charge' ? object.id : (object.charge ?? null),
    paymentIntentId: object.payment_intent ?? null,
  }
}

/** Null unless Stripe signed it recently. The SDK's error holds the payload, so it goes nowhere. */
export function readSignedEvent(body: Buffer, signature: string): StripeEvent | null {
  try {
    return toEvent(Stripe.webhooks.constructEvent(body, signature, settings().stripe.webhookSecret))
  } catch {
    return null
  }
}

/** Oldest first. Stripe keeps events for 30 days. */
export function listEvents(types: string[], sinceSeconds: number): Promise<StripeEvent[]> {
  return callStripe(async (api) => {
    const events: StripeEvent[] = []
    for await (const event of api.events.list({
      types,
      created: { gte: sinceSeconds },
      limit: 100,
    })) {
      events.push(toEvent(event))
    }
    return events.reverse()
  })
}
