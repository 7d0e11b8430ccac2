import * as z from 'zod'
import { newId } from './records.ts'
import type { Store } from './store.ts'

/** A fault that a test turns on. */
export const switchSchema = z.strictObject({
  /** A customer's e-mail, an order's id or any id of Stripe's. Left out, it affects everyone. */
  scope: z.string().optional(),
  /** `hold` keeps events until they are asked for, in any order. */
  webhooks: z.enum(['drop', 'repeat', 'delay', 'hold']).optional(),
  /** `lose-answer` does what was asked and then responds as `down` does. */
  api: z
    .enum([
      'down',
      'slow',
      'rate-limited',
      'lose-answer',
      'refuse',
      'key-revoked',
      'key-restricted',
    ])
    .optional(),
  /** Leaves new refunds pending, as a balance that is too low does. */
  balance: z.literal('low').optional(),
  /** Settles new charges in this currency, as an account in another country does. */
  settlesIn: z.string().length(3).optional(),
  /** Keeps balance transactions out of the list, as when Stripe has not made them yet. */
  transactions: z.literal('late').optional(),
  /** Narrows `api` to requests that start like this: `POST /v1/refunds`. */
  request: z.string().optional(),
  delayMs: z.int().min(0).max(600_000).default(1000),
})
export type Switch = z.infer<typeof switchSchema>

/** Every name that a scope may use for these values: themselves, and those of their session. */
export function namesOf(store: Store, values: string[]): string[] {
  return values.flatMap((value) => {
    const record = store.find(value)
    const hidden = record && 'hidden' in record ? record.hidden : {}
    const session = store.get('checkout.session', 'session' in hidden ? `${hidden.session}` : value)
    const names = [value, session?.id, session?.client_reference_id, session?.customer_email]
    return names.filter((name) => typeof name === 'string')
  })
}

/** Switches are not saved: a restart turns them all off. */
export class Switches {
  readonly #on = new Map<string, Switch>()
  readonly #store: Store

  constructor(store: Store) {
    this.#store = store
  }

  turnOn(fault: Switch): string {
    const id = newId('switch')
    this.#on.set(id, fault)
    return id
  }

  turnOff(id: string): void {
    this.#on.delete(id)
  }

  /** The switches whose scope covers any of these ids or parameter values, newest first. */
  covering(values: string[]): Switch[] {
    if (this.#on.size === 0) return []
    const names = namesOf(this.#store, values)
    return [...this.#on.values()].filter(({ scope }) => !scope || names.includes(scope)).reverse()
  }
}
