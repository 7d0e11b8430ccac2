import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from 'vitest'
import { control } from '../support/shop.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'

test('killed 20 times at random moments, the shop loses and doubles no order or song', async () => {
  const stream = await startOrderStream()
  for (let kill = 0; kill < 20; kill += 1) {
    await stream.more(1)
    await sleep(randomInt(1000))
    await control('web/kill')
  }
  await closeBooks(stream, { killed: true })
})
