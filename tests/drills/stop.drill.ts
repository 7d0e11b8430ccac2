import { expect, test } from 'vitest'
import { audioFile } from '../support/audio-files.ts'
import { letTimePass } from '../support/clock.ts'
import { sql } from '../support/database.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, visitor } from '../support/people.ts'
import { subjectsTo } from '../support/promises.ts'
import { control } from '../support/shop.ts'
import { funnelOf, newCampaign, sendCount } from '../support/visits.ts'
import { waitFor } from '../support/wait-for.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'
import { beginUpload } from './slow-upload.ts'

test('a shop that is asked to stop first finishes the upload that it has begun, and keeps its timers', async () => {
  const order = await aPaidOrder()
  const silent = await aPaidOrder({ customer: order.customer, addOns: ['rush'] })
  const stream = await startOrderStream({ deliver: false })
  const upload = await beginUpload(order.id, audioFile('wav'))
  const { campaign, source } = newCampaign()
  await sendCount({ source })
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
  expect((await funnelOf({ campaign }))[0], 'the visit that was not saved yet').toBe(1)
  expect((await order.read()).status).toBe('completed')
  await letTimePass(silent.id, { hours: 49 })
  const lapsed = `select from offers where order_id = $1 and state = 'expired'`
  expect(await sql(lapsed, [silent.id])).toHaveLength(1)
  expect(await subjectsTo((await admin()).email, silent.id, 'due-late')).toHaveLength(1)
  await stream.more(2)
  await closeBooks(stream)
})
