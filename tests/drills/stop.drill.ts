import { expect, test } from 'vitest'
import { audioFile } from '../support/audio-files.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { visitor } from '../support/people.ts'
import { control } from '../support/shop.ts'
import { waitFor } from '../support/wait-for.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'
import { beginUpload } from './slow-upload.ts'

test('a shop that is asked to stop first finishes the upload that it has begun', async () => {
  const order = await aPaidOrder()
  const stream = await startOrderStream({ deliver: false })
  const upload = await beginUpload(order.id, audioFile('wav'))
  const restarted = control('web/restart')
  await waitFor('the port to close', () =>
    visitor()
      .get('/')
      .then(
        () => false,
        () => true,
      ),
  )
  expect(await upload.finish()).toBe(201)
  await restarted
  expect((await order.read()).status).toBe('completed')
  await stream.more(2)
  await closeBooks(stream)
})
