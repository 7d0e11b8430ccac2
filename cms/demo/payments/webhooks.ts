import { createHmac } from 'node:crypto'
import { newRecord, nowInSeconds, publicView, type AnyRecord, type StripeEvent } from './records.ts'
import type { Store } from './store.ts'
import type { Switches } from './switches.ts'

export const API_VERSION = '2026-12-16.endive'
const RESPONSE_WITHIN_MS = 10_000
const RETRY_FOR_SECONDS = 3 * 24 * 3600
const LONGEST_PAUSE_MS = 60_000

export interface WebhookTarget {
  webhookUrl: string
  webhookSecret: string
}

/** Records events and delivers them, signed, until the shop responds with 2xx. */
export class Webhooks {
  readonly #store: Store
  readonly #switches: Switches
  readonly #target: WebhookTarget
  readonly #stopped = new AbortController()

  constructor(store: Store, switches: Switches, target: WebhookTarget) {
    this.#store = store
    this.#switches = switches
    this.#target = target
    for (const event of store.all('event')) {
      if (event.hidden.delivery === 'due') this.#deliverIn(1000, event)
    }
  }

  /** Resolves when the first try is over, or at once if a switch holds the event back. */
  async emit(type: string, record: AnyRecord, session: string): Promise<void> {
    const fault = this.#switches.covering([record.id]).find(({ webhooks }) => webhooks)
    const mode = fault?.webhooks
    const delivery = mode === 'drop' ? 'dropped' : mode === 'hold' ? 'held' : 'due'
    const event = this.#store.save<StripeEvent>({
      ...newRecord('event', 'evt'),
      type,
      api_version: API_VERSION,
      data: { object: publicView(record) },
      hidden: { session, delivery, tries: 0 },
    })

    if (delivery !== 'due') return
    if (fault && mode === 'delay') return this.#deliverIn(fault.delayMs, event)
    // The change that caused the event reaches the journal first.
    await Promise.resolve()
    await Promise.all(Array.from({ length: mode === 'repeat' ? 3 : 1 }, () => this.deliver(event)))
  }

  /** One try, with more to follow if it fails. Resolves to whether the shop took the event. */
  async deliver(event: StripeEvent): Promise<boolean> {
    const taken = await this.#post(JSON.stringify(publicView(event)))
    if (this.#stopped.signal.aborted) return taken

    const tries = event.hidden.tries + 1
    const tooOld = nowInSeconds() - event.created > RETRY_FOR_SECONDS
    const delivery = taken ? 'delivered' : tooOld ? 'abandoned' : 'due'
    this.#store.save(event, { hidden: { ...event.hidden, delivery, tries } })
    if (delivery === 'due') this.#deliverIn(Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS), event)
    return taken
  }

  stop(): void {
    this.#stopped.abort()
  }

  #deliverIn(delayMs: number, event: StripeEvent): void {
    setTimeout(() => {
      if (event.hidden.delivery === 'due') void this.deliver(event)
    }, delayMs).unref()
  }

  async #post(body: string): Promise<boolean> {
    const time = nowInSeconds()
    const signature = createHmac('sha256', this.#target.webhookSecret)
      .update(`${time}.${body}`)
      .digest('hex')
    try {
      const response = await fetch(this.#target.webhookUrl, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json; charset=utf-8',
          'Stripe-Signature': `t=${time},v1=${signature}`,
        },
        body,
        redirect: 'manual',
        signal: AbortSignal.any([this.#stopped.signal, AbortSignal.timeout(RESPONSE_WITHIN_MS)]),
      })
      await response.arrayBuffer()
      return response.ok
    } catch {
      return false
    }
  }
}
