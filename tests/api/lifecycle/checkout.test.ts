import { randomUUID } from 'node:crypto'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import {
  orderRequest,
  paidOrder,
  payments,
  readOrder,
  startCheckout,
} from '../../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'

let customer
beforeEach(async () => {
  customer = await newCustomer()
})

const checkOut = (body) => customer.post('/api/create-checkout', body)
const orderCount = async () => (await must(customer.get('/api/orders'))).totalDocs
const sessionOf = ({ sessionId }) =>
  payments().stripe.checkout.sessions.retrieve(sessionId, { expand: ['line_items'] })

async function openSessions() {
  const { sessions } = await payments().books(customer.email)
  return sessions.filter(({ status }) => status === 'open').map(({ id }) => id)
}

/** Edits a document as an admin, and puts it back when the test ends. */
async function edit(collection, where, changes) {
  const boss = await admin()
  const [before] = (await must(boss.get(`/api/${collection}?depth=0&${where}`))).docs
  const path = `/api/${collection}/${before.id}`
  const original = Object.fromEntries(Object.keys(changes).map((field) => [field, before[field]]))
  onTestFinished(() => must(boss.patch(path, original)))
  await must(boss.patch(path, changes))
}

describe('a customer who orders', () => {
  test('is charged the price in the CMS whatever they send, and Stripe never sees the story', async () => {
    const request = orderRequest({
      addOns: ['rush', 'extra-verse'],
      totalPrice: 1,
      price: 1,
      status: 'paid',
    })
    const checkout = await must(checkOut(request))

    expect(await readOrder(customer, checkout.orderId)).toMatchObject({
      status: 'pending',
      totalPrice: 8999,
    })
    const session = await sessionOf(checkout)
    expect(session).toMatchObject({
      amount_total: 8999,
      url: checkout.url,
      shipping_address_collection: null,
    })
    expect(JSON.stringify(session)).not.toContain('swim')
  })

  test('is refused unknown, repeated and retired add-ons, and nothing is saved', async () => {
    await edit('add-ons', 'where[key][equals]=instrumental', { active: false })
    for (const addOns of [['gold-disc'], ['rush', 'rush'], ['instrumental']]) {
      const { status, error } = await checkOut(orderRequest({ addOns }))
      expect([status, error]).toEqual([400, expect.stringContaining(addOns[0])])
    }
    expect((await visitor().post('/api/create-checkout', orderRequest())).status).toBe(401)
    expect(await orderCount()).toBe(0)
  })

  test('cannot choose an artist who is unavailable or unknown, nor pay once theirs has become so', async () => {
    const { docs } = await must(visitor().get('/api/artists?limit=100'))
    const artistId = docs.find(({ availability }) => availability).id
    const { orderId } = await startCheckout(customer, { orderDetails: { artistId } })
    await edit('artists', `where[id][equals]=${artistId}`, { availability: false })

    for (const response of [
      await checkOut(orderRequest({ orderDetails: { artistId } })),
      await checkOut(orderRequest({ orderDetails: { artistId: randomUUID() } })),
      await customer.post(`/api/orders/${orderId}/checkout`),
    ]) {
      expect(response.body.errors[0].code).toBe('artist_unavailable')
    }
  })

  test('sees a changed price before paying, while an earlier order keeps its own', async () => {
    const earlier = await startCheckout(customer, { package: 'basic' })
    await edit('packages', 'where[key][equals]=basic', { price: 2999 })

    const refused = await checkOut(orderRequest({ package: 'basic', expectedTotal: 2499 }))
    expect([refused.status, refused.error]).toEqual([409, expect.stringContaining('$29.99')])
    expect(refused.body.catalogue.packages).toContainEqual(
      expect.objectContaining({ key: 'basic', price: 2999 }),
    )
    const agreed = await startCheckout(customer, { package: 'basic', expectedTotal: 2999 })
    expect((await sessionOf(agreed)).amount_total).toBe(2999)

    await payments().control(`/sessions/${earlier.sessionId}/expire`)
    const again = await must(customer.post(`/api/orders/${earlier.orderId}/checkout`))
    expect(again.sessionId).not.toBe(earlier.sessionId)
    expect((await sessionOf(again)).amount_total).toBe(2499)
  })

  test('gets one order and one payable session from many clicks at once', async () => {
    const request = orderRequest()
    const responses = await Promise.all(Array.from({ length: 8 }, () => must(checkOut(request))))
    responses.push(await must(customer.post(`/api/orders/${responses[0].orderId}/checkout`)))

    expect(new Set(responses.map(({ url }) => url)).size).toBe(1)
    expect(await orderCount()).toBe(1)
    expect(await openSessions()).toEqual([responses[0].sessionId])
  })

  test('replaces the pending order by editing the draft, but never a paid one', async () => {
    const draftId = randomUUID()
    const first = await startCheckout(customer, { draftId })
    const edited = orderRequest({ draftId, package: 'basic' })
    const second = await must(checkOut(edited))
    expect((await readOrder(customer, first.orderId)).status).toBe('cancelled')
    expect(await openSessions()).toEqual([second.sessionId])

    await payments().turnOn({ scope: customer.email, webhooks: 'drop' })
    await payments().pay(second.sessionId)
    await startCheckout(customer, { draftId })
    expect((await readOrder(customer, second.orderId)).status).toBe('paid')
  })

  test('is sent to the success page by a second tab once the draft is paid', async () => {
    const request = orderRequest({ draftId: randomUUID() })
    const { orderId, sessionId } = await must(checkOut(request))
    await payments().turnOn({ scope: sessionId, webhooks: 'drop' })
    await payments().pay(sessionId)

    for (const { url } of [await must(checkOut(request)), await must(checkOut(request))]) {
      expect(url).toContain(`/payment-success?session_id=${sessionId}`)
    }
    await sql(`update orders set story = 'Corrected since' where id = $1`, [orderId])
    expect((await must(checkOut(request))).orderId).toBe(orderId)
    expect(await orderCount()).toBe(1)
  })

  test.each(['down', 'rate-limited', 'lose-answer'])(
    'can simply try again after Stripe was %s',
    async (api) => {
      const request = orderRequest()
      const turnOff = await payments().turnOn({ scope: customer.email, api })
      const { status, error } = await checkOut(request)
      expect([status, error]).toEqual([503, 'Failed to create checkout session. Please try again.'])

      await turnOff()
      const { sessionId } = await must(checkOut(request))
      expect(await openSessions()).toEqual([sessionId])
      expect(await orderCount()).toBe(1)
    },
  )

  test('gives an address exactly when there is a CD or a print', async () => {
    const withPrint = await paidOrder(customer, { addOns: ['lyrics-print'] })
    expect(withPrint.shippingAddress).toMatchObject({ city: 'Nashville', country: 'US' })
    expect((await paidOrder(customer, { package: 'deluxe' })).shippingAddress).not.toBeNull()
    expect((await paidOrder(customer, { addOns: ['rush'] })).shippingAddress).toBeNull()
  })

  test('can have a parcel sent to the countries that the shop has chosen, and no others', async () => {
    const setCountries = async (shippingCountries) =>
      (await admin()).post('/api/globals/terms-of-sale', { shippingCountries })
    expect((await setCountries([])).status).toBe(400)
    onTestFinished(() => must(setCountries(['US'])))
    await must(setCountries(['US', 'IE']))

    const { orderId, sessionId } = await startCheckout(customer, { package: 'deluxe' })
    await payments().pay(sessionId, undefined, { shippingCountry: 'FR' })
    await payments().pay(sessionId, undefined, { shippingCountry: 'IE', shippingName: 'Síle 🎵' })
    expect((await readOrder(customer, orderId)).shippingAddress).toMatchObject({
      country: 'IE',
      name: 'Síle 🎵',
    })
  })

  test.each([
    ['WELCOME10', 4499, 'Discount WELCOME10: -$5.00'],
    ['ONTHEHOUSE', 0, 'Total paid: $0.00'],
  ])(
    'pays less with the code %s, and the receipt says so',
    async (promotionCode, amountPaid, containing) => {
      const { orderId, sessionId } = await startCheckout(customer)
      await payments().pay(sessionId, undefined, { promotionCode })
      expect(await readOrder(customer, orderId)).toMatchObject({
        status: 'paid',
        totalPrice: 4999,
        amountPaid,
      })
      await waitForMail(customer.email, 'Your receipt', { containing })
    },
  )

  test('is slowed down after 60 checkouts in ten minutes', async () => {
    const statuses = await Promise.all(
      Array.from({ length: 61 }, async () => (await checkOut({})).status),
    )
    expect(statuses.filter((status) => status === 429)).toHaveLength(1)
  })
})

describe('a customer who comes back from Stripe without paying', () => {
  async function comeBack() {
    const checkout = await startCheckout(customer)
    const { searchParams } = new URL((await sessionOf(checkout)).cancel_url)
    return {
      ...checkout,
      path: `/api/orders/${searchParams.get('order')}`,
      key: searchParams.get('key'),
    }
  }

  test('can try again or discard the order in a browser where they are not logged in', async () => {
    const { path, key, url, orderId } = await comeBack()
    expect((await must(visitor().post(`${path}/checkout`, { key }))).url).toBe(url)

    await must(visitor().post(`${path}/cancel`, { key }))
    expect((await readOrder(customer, orderId)).status).toBe('cancelled')
    expect(await openSessions()).toEqual([])
    expect((await customer.post(`${path}/checkout`)).body.errors[0].code).toBe('order_closed')
  })

  test('is the only one who can', async () => {
    const [{ path }, { key }] = [await comeBack(), await comeBack()]
    const stranger = await newCustomer()
    for (const action of ['checkout', 'cancel']) {
      expect((await visitor().post(`${path}/${action}`, { key })).status).toBe(401)
      expect((await stranger.post(`${path}/${action}`)).status).toBe(404)
      expect((await (await editor()).post(`${path}/${action}`)).status).toBe(404)
    }
  })

  test('does not cancel, from that old tab, an order that they have since paid', async () => {
    const { path, key, orderId, sessionId } = await comeBack()
    await payments().turnOn({ scope: sessionId, webhooks: 'drop' })
    await payments().pay(sessionId)

    expect((await customer.post(`${path}/cancel`, { unpaidOnly: true })).status).toBe(409)
    expect((await visitor().post(`${path}/cancel`, { key })).status).toBe(409)
    expect((await readOrder(customer, orderId)).status).toBe('paid')
  })
})

describe('the catalogue at Stripe', () => {
  const seed = async () => must((await admin()).post('/api/seed-stripe-catalog'))
  const activePrices = async (product) =>
    (await payments().stripe.prices.list({ product, active: true })).data

  test('is seeded by admins alone, with the same prices each time, which checkout then uses', async () => {
    const seeded = await seed()
    expect(Object.keys(seeded.packages)).toEqual(['basic', 'premium', 'deluxe'])
    expect(Object.keys(seeded.addOns)).toEqual(
      expect.arrayContaining(['rush', 'extra-verse', 'instrumental', 'lyrics-print']),
    )
    expect(await seed()).toEqual(seeded)
    expect((await sessionOf(await startCheckout(customer))).line_items.data[0].price.id).toBe(
      seeded.packages.premium,
    )

    for (const other of [customer, await editor()]) {
      expect((await other.post('/api/seed-stripe-catalog')).status).toBe(403)
    }
  })

  test('follows an edit in the CMS by itself, and until it has, the new price is charged anyway', async () => {
    await seed()
    const product = 'serenade_addon_extra-verse'
    const turnOff = await payments().turnOn({ scope: product, api: 'down' })
    await edit('add-ons', 'where[key][equals]=extra-verse', { price: 1700 })
    expect((await paidOrder(customer, { addOns: ['extra-verse'] })).amountPaid).toBe(6699)

    await turnOff()
    await expect
      .poll(() => activePrices(product))
      .toMatchObject([{ unit_amount: 1700, lookup_key: product }])
  })

  test('cannot stop sales by having a price archived there', async () => {
    const { packages } = await seed()
    await payments().stripe.prices.update(packages.premium, { active: false })
    expect((await paidOrder(customer)).amountPaid).toBe(4999)
    await expect.poll(() => activePrices('serenade_package_premium')).toHaveLength(1)
  })
})

test("a checkout's record does not keep the customer's address", async () => {
  const { orderId } = await startCheckout(customer)
  expect(
    JSON.stringify(await sql('select * from checkouts where order_id = $1', [orderId])),
  ).not.toContain(customer.email)
})
