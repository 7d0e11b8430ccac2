import { expect } from 'vitest'
import { checksum } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { mailsTo } from '../support/inbox.ts'
import { mailsAbout, payments } from '../support/orders.ts'
import { admin, type Person } from '../support/people.ts'
import type { OrderStream } from './order-stream.ts'

async function checkMoney(customer: Person, orderIds: string[]) {
  const paid = () =>
    sql('select id, amount_paid from orders where user_id = $1 and paid_at is not null', [
      customer.id,
    ])
  await expect
    .poll(async () => (await paid()).map(({ id }) => id).sort())
    .toEqual(orderIds.toSorted())
  const charged = (await paid()).reduce((sum, order) => sum + Number(order.amount_paid), 0)
  expect(await payments().books(customer.email)).toMatchObject({ charged, refunded: 0 })
  for (const id of orderIds) expect(await mailsAbout(id, 'receipt')).toBe(1)
}

/** Gives the number of mails that came twice, as one may when its sender dies before noting it. */
async function checkMail({ email }: Person) {
  const outbox = () => sql('select id, status from mails where "to" = $1', [email])
  await expect
    .poll(async () => (await outbox()).filter(({ status }) => status !== 'sent'))
    .toEqual([])
  const sent = (await outbox()).map(({ id }) => id)
  const arrived = (await mailsTo(email)).map(
    ({ headers }) => /<(.*)@/.exec(`${headers['message-id']}`)?.[1],
  )
  expect(arrived).toEqual(expect.arrayContaining(sent))
  return arrived.length - new Set(arrived).size
}

async function checkSongs({ purchases, song }: OrderStream) {
  const staff = await admin()
  const orderIds = purchases.map(({ orderId }) => orderId)
  for (const { filename } of await sql('select filename from songs where order_id = any($1)', [
    orderIds,
  ])) {
    expect(checksum((await staff.get(`/api/songs/file/${filename}`)).bytes)).toBe(
      checksum(song.buffer),
    )
  }
  for (const { orderId, customer, delivered } of purchases) {
    expect((await customer.get(`/api/orders/${orderId}/download`)).status).toBe(
      delivered ? 200 : 404,
    )
  }
}

/** Ends the stream, and compares the shop's books with the simulator's and with the inbox. */
export async function closeBooks(stream: OrderStream, { killed = false } = {}) {
  await stream.finish()
  await must((await admin()).post('/api/reconcile-payments'))
  const { customers, purchases, refusals } = stream
  let repeated = 0
  for (const customer of customers) {
    const own = purchases.filter((purchase) => purchase.customer === customer)
    await checkMoney(
      customer,
      own.map(({ orderId }) => orderId),
    )
    repeated += await checkMail(customer)
  }
  await checkSongs(stream)
  if (!killed) expect(repeated).toBe(0)
  const unclear = refusals.filter(({ status, error }) => !error || ![429, 503].includes(status))
  expect(unclear.map(({ status, body }) => ({ status, body }))).toEqual([])

  const songs = purchases.filter(({ delivered }) => delivered).length
  console.log(
    `${purchases.length} orders, ${songs} songs, ${refusals.length} refusals, ${repeated} repeated mails`,
  )
}
