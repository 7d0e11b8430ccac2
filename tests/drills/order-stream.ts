import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { audioFile } from '../support/audio-files.ts'
import type { ApiResponse } from '../support/client.ts'
import { orderRequest, payments } from '../support/orders.ts'
import { admin, newCustomer, type Person } from '../support/people.ts'
import { waitFor } from '../support/wait-for.ts'

const PAUSE_MS = 400
/** Well under the limit on one customer's checkouts, which a long drill would otherwise reach. */
const ORDERS_EACH = 30

export interface Purchase {
  orderId: string
  customer: Person
  delivered?: boolean
}

/**
 * Two customers at a time keep ordering and paying, and try again when they are turned away. Every
 * other one closes the tab after paying, and every third order gets its song.
 */
export async function startOrderStream({ deliver = true } = {}) {
  const [staff, ...customers] = await Promise.all([admin(), newCustomer(), newCustomer()])
  const song = audioFile('wav', { seconds: 1 })
  const purchases: Purchase[] = []
  const refusals: ApiResponse[] = []
  let state: 'running' | 'finishing' | 'abandoned' = 'running'
  onTestFinished(() => void (state = 'abandoned'))

  async function insist(ask: () => Promise<ApiResponse>) {
    while (state !== 'abandoned') {
      const response = await ask().catch(() => undefined)
      if (response?.ok) return response.body
      if (response) refusals.push(response)
      await sleep(PAUSE_MS)
    }
    throw new Error('The drill ended in the middle of an order')
  }

  async function buy(customer: Person) {
    const request = orderRequest()
    const { orderId, sessionId } = await insist(() =>
      customer.post('/api/create-checkout', request),
    )
    await payments().pay(sessionId)
    const purchase: Purchase = { orderId, customer }
    const count = purchases.push(purchase)
    const getsSong = deliver && count % 3 === 1
    if (count % 2 === 1 || getsSong) {
      await insist(() => customer.post('/api/verify-payment-and-create-order', { sessionId }))
    }
    if (!getsSong) return
    await insist(() => staff.upload('/api/songs', song, { order: orderId }))
    purchase.delivered = true
  }

  async function keepBuying(customer: Person) {
    for (let bought = 0; bought < ORDERS_EACH; bought += 1) {
      if (state !== 'running') return
      await buy(customer)
      await sleep(PAUSE_MS)
    }
    const next = await waitFor('the next customer', () => newCustomer().catch(() => false))
    customers.push(next)
    await keepBuying(next)
  }

  const shopping = Promise.all(customers.map(keepBuying))
  shopping.catch(() => 'Reported by finish().')

  return {
    customers,
    song,
    purchases,
    refusals,
    /** Waits until this many more orders have been paid for. */
    more(count: number) {
      const wanted = purchases.length + count
      return waitFor(`${count} more orders`, () => purchases.length >= wanted, 120_000)
    },
    async finish() {
      state = 'finishing'
      await shopping
    },
  }
}

export type OrderStream = Awaited<ReturnType<typeof startOrderStream>>
