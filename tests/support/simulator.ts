import Stripe from 'stripe'

const KEY = 'sk_test_simulator'

export const CARDS = {
  pays: '4242 4242 4242 4242',
  mastercard: '5555 5555 5555 4444',
  declined: '4000 0000 0000 0002',
  challenged: '4000 0027 6000 3184',
  blocked: '4100 0000 0000 0019',
  elevatedRisk: '4000 0000 0000 9235',
  refundPending: '4000 0000 0000 7726',
  refundFailsLater: '4000 0000 0000 5126',
  disputed: '4000 0000 0000 0259',
}

/** Stripe's side of a test: its dashboard (the SDK), its hosted page and the simulator's controls. */
export function simulatorAt(url) {
  const { hostname: host, port } = new URL(url)

  async function control(path, body = {}) {
    const response = await fetch(`${url}/control${path}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${KEY}` },
      body: JSON.stringify(body),
    })
    const result = await response.json()
    if (!response.ok) throw new Error(result.error.message)
    return result
  }

  function submit(sessionId, fields) {
    const body = new URLSearchParams(fields)
    return fetch(`${url}/pay/${sessionId}`, { method: 'POST', body, redirect: 'manual' })
  }

  return {
    stripe: new Stripe(KEY, { host, port, protocol: 'http', telemetry: false }).v1,
    control,
    submit,
    pay: (sessionId, card = CARDS.pays, more = {}) =>
      submit(sessionId, { card, expiry: '12/49', cvc: '123', postalCode: '10001', ...more }),
    books: (scope) => control('/books', { scope }),
    /** Its balance transactions, oldest first, each with its `orderId`. */
    balance: async (scope?) => (await control('/balance', { scope })).transactions,
    /** Turns a fault on, and resolves to the function that turns it off. */
    async turnOn(fault) {
      const { id } = await control('/switches', fault)
      return () => control(`/switches/${id}/off`)
    },
  }
}
