import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist } from '../../support/content.ts'
import { runJob, sql } from '../../support/database.ts'
import { mailsTo, waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin } from '../../support/people.ts'

test('of many alerts, the first come singly and the rest as one digest that names each order', async () => {
  const boss = await admin()
  const { id: artistId } = await newArtist({ genres: [] })
  const settled = `select from mails where "to" = $1 and status in ('queued', 'retrying')`
  async function sendWhatWaits() {
    await expect.poll(() => sql(settled, [boss.email])).toEqual([])
    await sql(`update mails set sent_at = sent_at - interval '20 minutes' where "to" = $1`, [
      boss.email,
    ])
    await runJob('send-digests')
    await runJob('send-digests')
  }
  await sendWhatWaits()

  const numbers: string[] = []
  for (let count = 0; count < 8; count++) {
    const order = await aPaidOrder({ artistId })
    numbers.push((await order.read()).number)
    await expect.poll(() => sql(settled, [boss.email])).toEqual([])
    await must(boss.post(`/api/orders/${order.id}/cancel`, { reason: 'Only a trial' }))
  }
  await sendWhatWaits()

  const digest = await waitForMail(boss.email, 'more alerts', { containing: numbers[7] })
  expect(digest.text).toContain(`answer for its artist (3): ${numbers.slice(5).join(', ')}.`)
  const times = async (number: string) =>
    (await mailsTo(boss.email, new RegExp(`${number}|more alert`))).filter(({ text }) =>
      text.includes(number),
    ).length
  expect(await Promise.all(numbers.map(times))).toEqual(numbers.map(() => 1))
})
