import { expect, test } from 'vitest'
import { wavOfMegabytes } from '../support/audio-files.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, visitor } from '../support/people.ts'
import { webProcess } from '../support/shop-processes.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'

test('oversized requests are refused, and ten large uploads neither fill memory nor stop orders', async () => {
  const [order, staff] = [await aPaidOrder(), await admin()]
  const stream = await startOrderStream({ deliver: false })
  const signUp = async (body: string) => (await visitor().post('/api/users', body)).status
  expect(await signUp(JSON.stringify({ email: 'x'.repeat(1_100_000) }))).toBe(413)
  expect(await signUp(`{"email":${'['.repeat(100_000)}${']'.repeat(100_000)}}`)).toBe(400)
  const page = await visitor().get('/api/artists?limit=1000000&depth=1000')
  expect([page.status, page.body.limit]).toEqual([200, 100])

  const song = wavOfMegabytes(49)
  const ordersBefore = stream.purchases.length
  const idle = webProcess()!.megabytes
  let peak = idle
  const watch = setInterval(() => (peak = Math.max(peak, webProcess()!.megabytes)), 500)
  const uploads = Array.from({ length: 10 }, () =>
    staff.upload('/api/songs', song, { order: order.id }),
  )
  const responses = await Promise.all(uploads).finally(() => clearInterval(watch))
  console.log(`Memory went from ${idle} MB to at most ${peak} MB`)

  expect(responses.map(({ status }) => status)).toEqual(Array(10).fill(201))
  expect(peak - idle).toBeLessThan(10 * 49)
  expect(stream.purchases.length).toBeGreaterThan(ordersBefore)
  await closeBooks(stream)
  expect(stream.refusals.filter(({ status }) => status !== 429)).toEqual([])
})
