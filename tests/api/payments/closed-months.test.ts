import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { addMonths } from '../../../cms/domain/values/months.ts'
import { endTheMonth, expectShopToAgree, statementOf } from '../../support/books.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { startLiveShop } from '../../support/live-shop.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { payments } from '../../support/orders.ts'
import { addFee } from '../../support/payouts.ts'

let live: Awaited<ReturnType<typeof startLiveShop>>
beforeAll(async () => {
  live = await startLiveShop()
})
afterAll(() => live?.stop())

test('a closed month never changes, and what is learnt later goes into the next', async () => {
  const { owner } = live
  const reconcile = () => must(owner.post('/api/reconcile-payments'))
  const profile = { name: 'Ada Bell', bio: 'Sings.', genres: ['pop'] }
  const artist = (await must(owner.post('/api/artists', profile))).doc.id
  await addFee(artist, 3000)
  await must(owner.post(`/api/artists/${artist}/payouts`, { amount: 1200 }))

  const [refunded, disputed, slow] = [await aPaidOrder(), await aPaidOrder(), await aPendingOrder()]
  await must(owner.post(`/api/orders/${refunded.id}/refund`, { amount: 1000, reason: 'Goodwill' }))
  const dispute = await payments().control(`/sessions/${disputed.sessionId}/dispute`, {
    amount: 800,
  })
  const tellFee = await payments().turnOn({ scope: slow.id, transactions: 'late' })
  onTestFinished(tellFee)
  await payments().pay(slow.sessionId)
  await reconcile()
  const month = await endTheMonth(owner)

  // A refund belongs to the month in which it was made, also while its sale's month is open.
  await must(owner.post(`/api/orders/${refunded.id}/refund`, { amount: 300, reason: 'More' }))
  const open = await statementOf(owner, month)
  expect(open).toMatchObject({ sales: 14997, refunds: 1000, disputes: 800, owed: 1800, awaited: 1 })
  expect(await statementOf(owner)).toMatchObject({ sales: 0, refunds: 300, owedBefore: 1800 })

  const { path, body } = open.close
  const stale = await owner.post(path, { seen: { ...body.seen, sales: 1 } })
  expect([stale.status, stale.error]).toEqual([409, expect.stringContaining('have changed')])
  const bringBack = await payments().turnOn({ api: 'down', request: 'GET /v1/balance' })
  const blind = await owner.post(path, body)
  await bringBack()
  expect([blind.status, blind.error]).toEqual([503, expect.stringContaining('Nothing was closed')])
  const [closed, again] = await Promise.all([0, 1].map(() => must(owner.post(path, body))))
  expect([closed.closedAt, closed.fees]).toEqual([again.closedAt, 2 * 175 + 1500])

  const everything = () =>
    Promise.all(
      ['', '?format=csv', '/rows', '/rows?list=owed'].map((part) =>
        must(owner.get(`/api/statements/${month}${part}`)),
      ),
    )
  const asClosed = await everything()

  await tellFee()
  const { refunds } = await payments().books(refunded.id)
  await payments().control(`/refunds/${refunds[0].id}`, { status: 'failed' })
  await payments().control(`/disputes/${dispute.id}`, { status: 'won' })
  await payments().control('/balance/add', { type: 'stripe_fee', amount: -50 })
  await reconcile()
  const { payouts } = await must(owner.get('/api/payouts/single'))
  await must(owner.post(`/api/payouts/${payouts[0].id}/void`, { reason: 'Never sent' }))
  await must(owner.patch(`/api/artists/${artist}`, { name: 'Ada Lark' }))
  await must(owner.post('/api/globals/shop-settings', { timeZone: 'America/Los_Angeles' }))

  expect(await statementOf(owner, addMonths(month, 1))).toMatchObject({
    startsAt: closed.endsAt,
    sales: 0,
    refunds: 300 - 1000,
    disputes: -800,
    fees: 175 + 50,
    payouts: -1200,
    owed: 3000,
  })
  expect(await everything()).toEqual(asClosed)
  await expectShopToAgree(owner)
  await expect(sql('delete from journal_entries')).rejects.toThrow('closed month')
})
