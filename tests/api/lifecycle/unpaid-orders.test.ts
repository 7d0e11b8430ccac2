import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { orderRequest, payments, readOrder, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { inDays } from '../../support/promises.ts'

const brief = {
  occasion: 'birthday',
  genre: 'pop',
  recipientName: 'Catherine',
  story: 'Catherine taught me to swim in the lake behind the house.',
}
const KATHRYN = { recipientName: 'Kathryn', story: brief.story.replace('Catherine', 'Kathryn') }
const DAD = { recipientName: 'Dad', story: 'He mends every bicycle on the street.' }

async function anOrderedDraft() {
  const customer = await newCustomer()
  const draft = { ...brief, id: randomUUID(), package: 'premium' }
  const edit = (changes = {}) =>
    must(customer.post('/api/draft', { ...draft, ...changes, editedAt: Date.now() }))
  await edit()
  const checkout = await startCheckout(customer, { draftId: draft.id, orderDetails: brief })
  return {
    ...checkout,
    customer,
    draft,
    edit,
    payNow: (body = {}) => customer.post(`/api/orders/${checkout.orderId}/checkout`, body),
    unfinished: async () => (await must(customer.get('/api/drafts'))).drafts,
    payable: async () =>
      (await payments().books(customer.email)).sessions.filter(({ status }) => status === 'open'),
  }
}

test('Pay Now shows and charges what was last written, and the old page takes no money', async () => {
  const { customer, orderId, sessionId, edit, payNow, payable, unfinished } = await anOrderedDraft()
  await edit({ step: 'story' })
  expect((await must(payNow())).sessionId).toBe(sessionId)

  await edit({ ...KATHRYN, package: 'basic' })
  await expect.poll(payable).toEqual([])
  expect(await must(customer.get(`/api/my-orders/${orderId}`))).toMatchObject({
    ...KATHRYN,
    totalPrice: 2499,
  })
  expect((await payNow({ expectedTotal: 4999 })).error).toMatch(/^This order has changed.*\$24\.99/)

  const paying = await must(payNow({ expectedTotal: 2499 }))
  await payments().pay(paying.sessionId)
  await must(customer.post('/api/verify-payment-and-create-order', paying))
  expect(await readOrder(customer, paying.orderId)).toMatchObject({ ...KATHRYN, amountPaid: 2499 })
  expect((await readOrder(customer, orderId)).status).toBe('cancelled')
  expect(await unfinished()).toEqual([])
})

test('an edit that cannot be ordered yet is never paid for as it was before', async () => {
  const { edit, payNow, orderId } = await anOrderedDraft()
  await edit({ story: '' })
  expect((await payNow()).body.errors[0].code).toBe('look_again')
  await edit()
  expect((await must(payNow())).orderId).toBe(orderId)
})

test.each(['in the draft', 'at checkout'])(
  'another song that is typed over an unpaid one %s leaves it its story',
  async (where) => {
    const { customer, orderId, draft, edit, payNow } = await anOrderedDraft()
    if (where === 'in the draft') await edit(DAD)
    await startCheckout(customer, { draftId: draft.id, orderDetails: DAD })
    expect((await must(customer.get(`/api/drafts/${orderId}`))).draft).toMatchObject(brief)
    expect((await must(payNow())).orderId).toBe(orderId)
  },
)

test('an order that was placed without a draft can be changed like any other', async () => {
  const { id, customer } = await aPendingOrder({ wishes: { voice: 'male' }, addOns: ['rush'] })
  const { draft } = await must(customer.get(`/api/drafts/${id}`))
  expect(draft).toMatchObject({ wishes: { voice: 'male' }, addOns: ['rush'], package: 'premium' })
  const payNow = () => must(customer.post(`/api/orders/${id}/checkout`))
  expect((await payNow()).orderId).toBe(id)

  await must(customer.post('/api/drafts', { ...draft, genre: 'folk', seen: { genre: 'pop' } }))
  expect(await readOrder(customer, (await payNow()).orderId)).toMatchObject({ genre: 'folk' })
  expect((await readOrder(customer, id)).status).toBe('cancelled')
})

test('discarding takes order and draft together, and an order that the shop cancels leaves its draft', async () => {
  const byOrder = await anOrderedDraft()
  await must(byOrder.customer.post(`/api/orders/${byOrder.orderId}/cancel`))
  expect(await byOrder.unfinished()).toEqual([])

  const byDraft = await anOrderedDraft()
  await must(byDraft.customer.delete(`/api/drafts/${byDraft.draft.id}`))
  expect((await readOrder(byDraft.customer, byDraft.orderId)).status).toBe('cancelled')
  expect([await byDraft.unfinished(), await byDraft.payable()]).toEqual([[], []])

  const expired = await anOrderedDraft()
  await must((await admin()).post(`/api/orders/${expired.orderId}/cancel`))
  expect(await expired.unfinished()).toMatchObject([{ id: expired.draft.id, unpaidOrder: null }])
})

test('words that arrive after the payment are kept once, and say that they are not in the order', async () => {
  const { customer, orderId, sessionId, edit, unfinished } = await anOrderedDraft()
  await payments().pay(sessionId)
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  await edit(KATHRYN)
  const { draft } = await edit(KATHRYN)
  expect(draft.orderedAs).toBe((await readOrder(customer, orderId)).number)
  expect(await unfinished()).toHaveLength(1)
})

test('Pay Now stops when waiting has cost the date, and the builder can still order', async () => {
  const details = { neededBy: inDays(4), timeZone: 'UTC', story: brief.story }
  const { id, customer } = await aPendingOrder(details)
  const payNow = () => customer.post(`/api/orders/${id}/checkout`)
  expect((await payNow()).error).toMatch(/^Paid now, the song may come after .* Please check/)
  expect((await startCheckout(customer, { orderDetails: details })).orderId).toBe(id)

  await sql('update orders set needed_by = $1 where id = $2', [inDays(5), id])
  await must(payNow())
  await letTimePass(id, { hours: 48 })
  expect((await payNow()).error).toContain('may come as late as')

  await sql('update orders set needed_by = $1 where id = $2', [inDays(-3), id])
  expect((await payNow()).error).toContain('which has passed')
})

test('an order is neither discarded nor replaced while Stripe cannot say whether it was paid', async () => {
  const { customer, orderId, sessionId, draft } = await anOrderedDraft()
  const turnOff = await payments().turnOn({ scope: orderId, api: 'down', webhooks: 'drop' })
  await payments().pay(sessionId)
  const edited = orderRequest({ draftId: draft.id, orderDetails: { ...brief, ...KATHRYN } })
  for (const { body } of [
    await customer.post(`/api/orders/${orderId}/cancel`, { unpaidOnly: true }),
    await customer.delete(`/api/drafts/${draft.id}`),
    await customer.post('/api/create-checkout', edited),
  ])
    expect(body.errors[0].code).toBe('payment_unknown')
  await turnOff()
  expect((await customer.delete(`/api/drafts/${draft.id}`)).body.errors[0].code).toBe(
    'already_paid',
  )
})

test('a story that is cleared and typed again under a corrected name stays in its order', async () => {
  const { customer, edit, payNow, unfinished } = await anOrderedDraft()
  await edit({ ...KATHRYN, story: '' })
  await edit({ ...KATHRYN, package: 'basic' })
  const { orderId } = await must(payNow())
  expect(await readOrder(customer, orderId)).toMatchObject({ ...KATHRYN, totalPrice: 2499 })
  expect(await unfinished()).toMatchObject([{ unpaidOrder: { id: orderId } }])
})
