import { expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { runJob, sql } from '../../support/database.ts'
import { openTransaction } from '../../support/open-transaction.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

/** For this order and for the heartbeat, the hours pass while no job can notice. */
async function beDown({ id }, hours: number) {
  onTestFinished(async () => void (await sql('delete from downtimes')))
  await runJob('heartbeat')
  const { client } = await openTransaction()
  await client.query(`select pg_advisory_xact_lock(hashtextextended('heartbeat', 0))`)
  await client.query(`update heartbeat set at = now() - $1 * interval '1 hour'`, [hours])
  const passing = letTimePass(id, { hours })
  const isOld = `select from orders where id = $1 and paid_at < now() - $2 * interval '1 hour'`
  await waitFor('the clock to move', async () => (await sql(isOld, [id, hours])).length > 0)
  await client.query('commit')
  await passing
  await runJob('heartbeat')
}

test('an offer gets back the three days for which the shop was down, and no more', async () => {
  const { artistId } = await artistWithLogin()
  const order = await aPaidOrder({ artistId, package: 'basic' })
  const firstOffer = async () =>
    (await sql('select state from offers where order_id = $1 order by created_at', [order.id]))[0]
  await letTimePass(order.id, { hours: 20 })
  await beDown(order, 72)
  expect(await sql('select from downtimes')).toHaveLength(1)

  await letTimePass(order.id, { hours: 3 })
  expect(await firstOffer()).toEqual({ state: 'open' })
  await letTimePass(order.id, { hours: 2 })
  expect(await firstOffer()).toEqual({ state: 'expired' })
})

test("a rush order that is late for the shop's downtime is refunded, and the artist keeps their fee", async () => {
  const artist = await artistWithLogin()
  const order = await anAcceptedOrder(artist, { addOns: ['rush'] })
  await beDown(order, 72)
  const { doc } = await must(artist.upload('/api/songs', audioFile('mp3'), { order: order.id }))
  await must((await admin()).post(`/api/songs/${doc.id}/release`))
  await waitFor('the refund', async () => (await order.read()).amountRefunded === 2500)
  const ledger = await sql('select amount::int from earnings where order_id = $1', [order.id])
  expect(ledger).toEqual([{ amount: 3750 }])
})
