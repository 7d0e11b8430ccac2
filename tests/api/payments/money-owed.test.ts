import { randomUUID } from 'node:crypto'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { dashboardOf, earnedOn, ticketOf, ticketRows, toldToCustomer } from '../../support/desks.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout, payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { deliver, isListed } from '../../support/promises.ts'

let boss
beforeEach(async () => {
  boss = await admin()
})

const refund = ({ id }, body = {}) =>
  boss.post(`/api/orders/${id}/refund`, { reason: 'Goodwill', ...body })
const cancel = ({ id, customer }) => must(customer.post(`/api/orders/${id}/cancel`))
const refunded = async ({ id }) => (await payments().books(id)).refunded
const moneyBack = async (order) => (await dashboardOf(order)).moneyBack
const deleteAccount = ({ customer }) =>
  customer.post('/api/users/delete-account', { currentPassword: customer.password })

async function finishRefund(order, status) {
  const { refunds } = await payments().books(order.id)
  await payments().control(`/refunds/${refunds.at(-1).id}`, { status })
  await must(boss.post('/api/reconcile-payments'))
}

describe('a form that is sent again', () => {
  test.each([{ amount: 2000 }, { amount: undefined }, { reason: 'Another' }])(
    'with %j refunds nothing more, and says what was done',
    async (other) => {
      const order = await aPaidOrder()
      const click = { amount: 1000, requestId: randomUUID() }
      await must(refund(order, click))
      const again = await refund(order, { ...click, ...other })
      expect(again.status).toBe(409)
      expect(again.error).toContain('The refund of $10.00 has been made.')
      expect(await refunded(order)).toBe(1000)
    },
  )

  test('after Stripe refused it, is tried afresh', async () => {
    const order = await aPaidOrder()
    const click = { amount: 1000, requestId: randomUUID() }
    const fault = { scope: order.id, api: 'refuse', request: 'POST /v1/refunds' }
    const turnOff = await payments().turnOn(fault)
    expect((await refund(order, click)).error).toContain('Stripe refused the refund')
    expect(await isListed('refunds', order.id)).toBe(true)

    await turnOff()
    expect((await must(refund(order, click))).refund.status).toBe('succeeded')
    await must(refund(order, click))
    expect([await refunded(order), (await order.read()).amountOwed]).toEqual([1000, 0])
  })

  test('after a refusal, with a corrected amount, leaves nothing owed of the first', async () => {
    const order = await aPaidOrder()
    const requestId = randomUUID()
    const fault = { scope: order.id, api: 'refuse', request: 'POST /v1/refunds' }
    const turnOff = await payments().turnOn(fault)
    await refund(order, { amount: 4000, requestId })
    await turnOff()
    await must(refund(order, { amount: 400, requestId }))
    expect([await refunded(order), (await order.read()).amountOwed]).toEqual([400, 0])
  })

  test('with another amount records no second payout, and says what was recorded', async () => {
    const artist = await artistWithLogin()
    await deliver((await anAcceptedOrder(artist)).id)
    const pay = (body) => boss.post(`/api/artists/${artist.artistId}/payouts`, body)
    const click = { amount: 1000, requestId: randomUUID() }
    await must(pay(click))
    await must(pay(click))
    const again = await pay({ ...click, amount: 1200 })
    expect([again.status, again.error]).toEqual([409, expect.stringContaining('payout of $10.00')])
    expect((await must(artist.get('/api/studio/earnings'))).paidOut).toBe(1000)
  })
})

describe('a refund is owed, and not announced as made,', () => {
  async function expectOwed(order, parts) {
    expect(await moneyBack(order)).toMatchObject({ refunded: 0, ...parts })
    expect(await isListed('refunds', order.id)).toBe(true)
    expect(await deleteAccount(order)).toMatchObject({
      status: 409,
      error: expect.stringContaining('A refund of $49.99'),
    })
  }

  test('while Stripe is down', async () => {
    const order = await aPaidOrder()
    const turnOff = await payments().turnOn({ scope: order.id, api: 'down' })
    expect((await cancel(order)).refund.status).toBe('requested')
    await expectOwed(order, { underWay: 4999 })
    const [mail] = await toldToCustomer(order, 'cancellation')
    expect(mail).toContain('$49.99 is due back')

    await letTimePass(order.id, { hours: 0.5 })
    await turnOff()
    await must(boss.post('/api/reconcile-payments'))
    expect(await moneyBack(order)).toMatchObject({ refunded: 4999, underWay: 0 })
    expect(await toldToCustomer(order, 'refund')).toEqual([
      expect.stringContaining('We have refunded $49.99'),
    ])
    expect(await isListed('refunds', order.id)).toBe(false)
    await must(deleteAccount(order))
  })

  test("while the shop's balance is too low, of which admins are told once", async () => {
    const order = await aPaidOrder()
    onTestFinished(await payments().turnOn({ scope: order.id, balance: 'low' }))
    expect((await must(refund(order))).refund.status).toBe('pending')
    await must(boss.post('/api/reconcile-payments'))
    await expectOwed(order, { underWay: 4999 })
    expect(await mailsAbout(order.id, 'refund')).toBe(0)
    const told = (await dashboardOf(order)).history.map(({ summary }) => summary)
    expect(told.join()).not.toMatch(/Refunded|after a full refund/)
    const { warnings, history } = await ticketOf(order)
    expect(warnings).toEqual([expect.stringContaining('until you add funds')])
    expect(history.rows.filter(({ label }) => label.includes('waits for funds'))).toHaveLength(1)

    await finishRefund(order, 'succeeded')
    expect(await moneyBack(order)).toMatchObject({ refunded: 4999, underWay: 0 })
    expect(await mailsAbout(order.id, 'refund')).toBe(1)
  })

  test('once it has failed, until it is paid back another way', async () => {
    const order = await aPaidOrder()
    await cancel(order)
    await finishRefund(order, 'failed')
    await expectOwed(order, { outstanding: 4999 })

    const close = (amount) =>
      boss.post(`/api/orders/${order.id}/close-debt`, { amount, outcome: 'repaid', reason: 'Bank' })
    expect((await close(100)).error).toContain('$49.99 is outstanding')
    await must(close(4999))
    expect((await close(4999)).error).toContain('Nothing is outstanding')
    expect(await moneyBack(order)).toMatchObject({ refunded: 4999, outstanding: 0 })
    expect((await refund(order)).error).toBe('There is nothing left to refund.')
    expect(await toldToCustomer(order, 'refund')).toEqual([expect.stringContaining('another way')])
    await must(deleteAccount(order))
  })
})

test('a refund that fails is not made good by one that went before it', async () => {
  const order = await aPaidOrder()
  await must(refund(order, { amount: 1000 }))
  await must(refund(order, { amount: 2000 }))
  const [first] = (await payments().books(order.id)).refunds
  await payments().control(`/refunds/${first.id}`, { status: 'failed' })
  await expect.poll(() => moneyBack(order)).toMatchObject({ refunded: 2000, outstanding: 1000 })

  await must(refund(order, { amount: 400 }))
  expect(await moneyBack(order)).toMatchObject({ refunded: 2400, outstanding: 600 })
})

describe("a late order's rush fee", () => {
  async function lateRushOrder() {
    const order = await anAcceptedOrder(await artistWithLogin(), { addOns: ['rush'] })
    await letTimePass(order.id, { hours: 49 })
    return order
  }

  async function deliverAndWait(order) {
    await deliver(order.id)
    await letTimePass(order.id, { hours: 0.1 })
    await must(boss.post('/api/reconcile-payments'))
  }

  test.each([
    { byHand: 2500, inAll: 2500, earned: 3750 },
    { byHand: 3500, inAll: 3500, earned: 3250 },
    { byHand: 500, inAll: 3000, earned: 3500 },
  ])(
    'goes back once when $byHand cents were refunded by hand',
    async ({ byHand, inAll, earned }) => {
      const order = await lateRushOrder()
      await must(refund(order, { amount: byHand }))
      await deliverAndWait(order)
      expect([await refunded(order), await earnedOn(order)]).toEqual([inAll, earned])
    },
  )

  test('is announced on the ticket, where each refund shows its reason', async () => {
    const order = await lateRushOrder()
    const notice = expect.stringContaining('the shop will refund its rush fee of $25.00 by itself')
    const { warnings, actions } = await ticketOf(order)
    expect(warnings).toContainEqual(notice)
    expect(actions).toContainEqual(expect.objectContaining({ label: 'Refund', warning: notice }))

    await must(refund(order, { amount: 500 }))
    await deliverAndWait(order)
    expect(await ticketRows(order, 'Money')).toEqual(
      expect.arrayContaining([
        'Refund: $5.00 · Refunded · Goodwill',
        'Refund: $25.00 · Refunded · Rush order delivered late',
      ]),
    )
  })

  test.each([
    { uploadedAfter: 40, checkedAfter: 10, redoneAfter: 12, earned: 3750 },
    { uploadedAfter: 10, checkedAfter: 30, redoneAfter: 12, earned: 3750 },
    { uploadedAfter: 10, checkedAfter: 1, redoneAfter: 45, earned: 2500 },
  ])(
    'leaves $earned cents to an artist whose take of hour $uploadedAfter waited $checkedAfter hours and was sent back',
    async ({ uploadedAfter, checkedAfter, redoneAfter, earned }) => {
      const artist = await artistWithLogin()
      const order = await anAcceptedOrder(artist, { addOns: ['rush'] })
      async function uploadAfter(hours) {
        await letTimePass(order.id, { hours })
        const fields = { order: order.id, ticked: ['name'] }
        return (await must(artist.upload('/api/songs', audioFile('mp3'), fields))).doc.id
      }
      const first = await uploadAfter(uploadedAfter)
      await letTimePass(order.id, { hours: checkedAfter })
      await must(boss.post(`/api/songs/${first}/send-back`, { note: 'Once more' }))
      await must(boss.post(`/api/songs/${await uploadAfter(redoneAfter)}/release`))
      await letTimePass(order.id, { hours: 0.1 })
      await must(boss.post('/api/reconcile-payments'))
      expect([await refunded(order), await earnedOn(order)]).toEqual([2500, earned])
    },
  )
})
