import { afterAll, beforeAll, expect, test } from 'vitest'
import { askToAdd, offersFor } from '../../support/additions.ts'
import { catalogue } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { newDiscount, switchCurrency } from '../../support/discounts.ts'
import { waitForMail } from '../../support/inbox.ts'
import { startLiveShop } from '../../support/live-shop.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { orderRequest, paidOrder, payments } from '../../support/orders.ts'
import { addFee } from '../../support/payouts.ts'
import { newCustomer, visitor } from '../../support/people.ts'
import { payFrom, switchTax } from '../../support/tax.ts'
import { waitFor } from '../../support/wait-for.ts'

let live: Awaited<ReturnType<typeof startLiveShop>>
let owner, earlier, open, beatsTheJob

const sessionOf = ({ sessionId }) => payments().stripe.checkout.sessions.retrieve(sessionId)
const textAt = async (client, path) => `${(await client.get(path)).bytes}`

beforeAll(async () => {
  live = await startLiveShop()
  owner = live.owner
  const profile = { name: 'Ada Bell', bio: 'Sings.', genres: ['folk'] }
  await addFee((await must(owner.post('/api/artists', profile))).doc.id, 3000)
  ;[earlier, open, beatsTheJob] = await Promise.all([
    aPaidOrder(),
    aPendingOrder(),
    aPendingOrder(),
  ])
  const turnOff = await payments().turnOn({ scope: beatsTheJob.id, api: 'down' })
  await switchCurrency(owner, 'gbp')
  await payments().pay(beatsTheJob.sessionId)
  await turnOff()
})
afterAll(() => live?.stop())

test('a page that was open during the change closes, and a payment that beats that goes back', async () => {
  await waitFor('the page to close', async () => (await sessionOf(open)).status === 'expired')
  const { status, error } = await open.customer.post(`/api/orders/${open.id}/checkout`)
  expect([status, error]).toEqual([409, expect.stringContaining('now in pounds sterling')])
  const stale = await open.customer.post(
    '/api/create-checkout',
    orderRequest({ expectedCurrency: 'usd' }),
  )
  expect(stale.error).toContain('your total is now £49.99')

  await must(owner.post('/api/reconcile-payments'))
  expect((await payments().books(beatsTheJob.id)).refunds).toMatchObject([{ amount: 4999 }])
  expect((await beatsTheJob.read()).status).toBe('pending')
})

test('an earlier test order shows and refunds in its own currency, and is in no sum', async () => {
  const { revenue } = await must(owner.get('/api/morning'))
  expect(revenue.filter(({ cents }) => cents > 0)).toEqual([])
  expect((await must(owner.get('/api/earnings/balances'))).balances).toEqual([])
  const month = await must(owner.get(`/api/statements/${new Date().toJSON().slice(0, 7)}`))
  expect(month).toMatchObject({ sales: 0, owed: 0, otherCurrencies: [{ sales: 4999 }] })
  expect(await textAt(owner, '/api/orders/export')).not.toContain('49.99')
  expect(await textAt(owner, '/api/audit-records?limit=1')).toContain('Orders exported: 0')

  await must(owner.post(`/api/orders/${earlier.id}/refund`, { amount: 1000, reason: 'Goodwill' }))
  expect((await waitForMail(earlier.customer.email, /refund/i)).text).toContain('$10.00')
  const ticket = await textAt(owner, `/api/orders/${earlier.id}/ticket`)
  expect(ticket).toMatch(/made in US dollars[^£]+\$49\.99[^£]+$/)
})

test('nothing is offered for an earlier test order, on its page or by mail', async () => {
  expect(await offersFor(earlier)).toMatchObject({ offers: [], tipTo: null })
  for (const { status, error } of [
    await askToAdd(earlier, { addOns: ['instrumental'] }),
    await owner.post(`/api/orders/${earlier.id}/additions/link`, {}),
  ])
    expect([status, error]).toEqual([409, expect.stringContaining('made in US dollars')])
})

test('the catalogue, Stripe’s prices, the pages, mails and exports follow', async () => {
  expect((await catalogue()).currency).toBe('gbp')
  const { packages } = await must(owner.post('/api/seed-stripe-catalog'))
  expect((await payments().stripe.prices.retrieve(packages.premium)).currency).toBe('gbp')
  const customer = await newCustomer()
  const order = await paidOrder(customer)
  expect(await sessionOf(order)).toMatchObject({ currency: 'gbp', amount_total: 4999 })
  expect((await waitForMail(customer.email, /receipt|order/i)).text).toContain('£49.99')
  expect(await textAt(owner, '/api/orders/export')).toContain('"Price (GBP)","Paid (GBP)"')

  await waitFor('the site', async () => (await textAt(visitor(), '/')).includes('£49.99'))
  expect(await textAt(visitor(), '/')).toContain('"priceCurrency":"GBP"')
  expect(await textAt(visitor(), '/terms')).toContain('Prices are in pounds sterling')
  for (const path of ['/', '/faq', '/create', '/how-it-works', '/wedding-songs'])
    expect(await textAt(visitor(), path), path).not.toMatch(/\$\d+\.\d\d|dollar/)
})

test('tax is on what a discount leaves', async () => {
  await switchTax(owner, 'added')
  const [{ code }, customer] = [await newDiscount(owner, { amountOff: 999 }), await newCustomer()]
  const request = orderRequest({ discountCode: code })
  const { sessionId } = await must(customer.post('/api/create-checkout', request))
  await payFrom('GB', sessionId)
  const { order } = await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  expect(order).toMatchObject({ amountPaid: 4800, currency: 'gbp' })
})

test('the first real payment fixes the currency', async () => {
  await sql(`update checkouts set session_id = replace(session_id, 'cs_test', 'cs_live')
    where status = 'paid' and currency = 'gbp'`)
  const { status, error } = await owner.post('/api/globals/shop-settings', { currency: 'eur' })
  expect([status, error]).toEqual([409, expect.stringContaining('real payments in pounds')])
  const { result } = await must(owner.post('/api/globals/shop-settings', { artistShare: 60 }))
  expect(result).toMatchObject({ currency: 'gbp', currencyIsFixed: true })
})
