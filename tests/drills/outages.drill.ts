import { expect, onTestFinished, test } from 'vitest'
import { sql } from '../support/database.ts'
import { payments } from '../support/orders.ts'
import { visitor } from '../support/people.ts'
import { webProcess } from '../support/shop-processes.ts'
import { control } from '../support/shop.ts'
import { waitFor } from '../support/wait-for.ts'
import { closeBooks } from './books.ts'
import { type OrderStream, startOrderStream } from './order-stream.ts'

const statusOf = async (path: string) => (await visitor().get(path)).status

function turnedAway({ refusals }: OrderStream, times: number, meanwhile = async () => {}) {
  const wanted = refusals.length + times
  return waitFor('refusals', () => meanwhile().then(() => refusals.length >= wanted))
}

test('while PostgreSQL is stopped pages are served and the API says 503, until it is back', async () => {
  const stream = await startOrderStream()
  const pid = webProcess()!.pid
  await stream.more(3)
  onTestFinished(() => control('database/start'))
  await control('database/stop')
  await turnedAway(stream, 10, async () => {
    expect(await Promise.all(['/', '/faq', '/api/faqs', '/api/health'].map(statusOf))).toEqual([
      200, 200, 503, 503,
    ])
  })
  await control('database/start')
  await stream.more(3)
  await closeBooks(stream, { killed: true })
  expect(webProcess()?.pid).toBe(pid)
})

test('while SMTP is down people still order, and every mail arrives later', async () => {
  const stream = await startOrderStream()
  onTestFinished(() => control('inbox/start'))
  await control('inbox/stop')
  await stream.more(6)
  await waitFor(
    'a mail to fail',
    async () => (await sql(`select 1 from mails where status = 'retrying'`)).length,
  )
  await control('inbox/start')
  await closeBooks(stream)
  expect(stream.refusals).toEqual([])
})

test('with Stripe slow, failing and sending no webhooks, every payment is still found', async () => {
  async function turnOn(fault: object) {
    const off = await payments().turnOn(fault)
    onTestFinished(async () => void (await off()))
    return off
  }
  await turnOn({ webhooks: 'drop' })
  const stream = await startOrderStream()
  for (const api of ['slow', 'down', 'rate-limited', 'lose-answer']) {
    const off = await turnOn({ api })
    await (api === 'slow' ? stream.more(2) : turnedAway(stream, 2))
    await off()
    await stream.more(2)
  }
  await closeBooks(stream)
})
