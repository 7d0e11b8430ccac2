import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { admin } from '../../support/people.ts'

test('the fee of a withdrawn song goes to whoever delivers the right one', async () => {
  const [first, second] = [await artistWithLogin(), await artistWithLogin()]
  const staff = await admin()
  const order = await anAcceptedOrder(first)
  const deliver = async () =>
    (await must(staff.upload('/api/songs', audioFile('mp3'), { order: order.id }))).doc.id
  const path = `/api/orders/${order.id}`
  const earned = async ({ artistId }) =>
    (await sql('select sum(amount)::int from earnings where artist_id = $1', [artistId]))[0].sum
  const wrong = await deliver()
  const fee = await earned(first)
  expect(fee).toBeGreaterThan(0)

  await must(staff.post(`/api/songs/${wrong}/withdraw`, { reason: 'The wrong family' }))
  expect(await earned(first)).toBe(0)
  await must(staff.post(`${path}/assign`, { artistId: second.artistId }))
  expect(await must(second.get(`/api/studio/orders/${order.id}`))).toMatchObject({
    fee,
    feeNote: null,
  })
  await must(second.post(`${path}/accept`))
  await deliver()
  expect([await earned(first), await earned(second)]).toEqual([0, fee])

  const { amountPaid } = await order.read()
  await must(staff.post(`${path}/refund`, { amount: amountPaid - 1000, reason: 'The wrong file' }))
  expect([await earned(first), await earned(second)]).toEqual([0, 500])
})
