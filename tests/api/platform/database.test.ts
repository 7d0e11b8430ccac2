import { execFile } from 'node:child_process'
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { openTransaction } from '../../support/open-transaction.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { shop, shopDir } from '../../support/shop.ts'
import { cleanEnvironment } from '../../support/start-shop.ts'

const saveNotes = async (order, notes) =>
  (await admin()).patch(`/api/orders/${order.id}`, { notes })
const stored = async (order) =>
  (await sql('select status, notes from orders where id = $1', [order.id]))[0]

async function holdOrder(order) {
  const writer = await openTransaction()
  await writer.client.query('select 1 from orders where id = $1 for update', [order.id])
  return writer
}

test('a note saved in the CMS while the status changes does not set the status back', async () => {
  const order = await aPaidOrder()
  const { client, waiter } = await holdOrder(order)
  const saving = saveNotes(order, 'Call on Monday')
  await waiter()
  await client.query(`update orders set status = 'in_progress' where id = $1`, [order.id])
  await client.query('commit')
  await must(saving)
  expect(await stored(order)).toEqual({ status: 'in_progress', notes: 'Call on Monday' })
})

/** Saves through Payload while another writer changes the same row, and gives the row afterwards. */
async function saveDuring(table: string, id: string, change: string, saved: object) {
  const { client, waiter } = await openTransaction()
  await client.query(`update ${table} set ${change} where id = $1`, [id])
  const saving = (await admin()).patch(`/api/${table}/${id}`, saved)
  await waiter()
  await client.query('commit')
  await must(saving)
  return (await sql(`select * from ${table} where id = $1`, [id]))[0]
}

test("a song's title saved while its state changes does not set the state back", async () => {
  const { songId } = await aDeliveredOrder()
  const song = await saveDuring('songs', songId, `state = 'replaced'`, { title: 'Waltz' })
  expect(song).toMatchObject({ state: 'replaced', title: 'Waltz' })
})

test("a user's name saved while their address changes does not set the address back", async () => {
  const [{ id }, email] = [await newCustomer(), newEmail()]
  const user = await saveDuring('users', id, `email = '${email}'`, { fullName: 'Ida Vale' })
  expect(user).toMatchObject({ email, full_name: 'Ida Vale' })
})

test('of twelve identical moves at once exactly one is made', async () => {
  const order = await aPaidOrder()
  const staff = await admin()
  const responses = await Promise.all(
    Array.from({ length: 12 }, () => staff.post(`/api/orders/${order.id}/start`)),
  )
  expect(responses.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)])
  expect(
    await sql(`select 1 from order_events where order_id = $1 and type = 'start'`, [order.id]),
  ).toHaveLength(1)
})

test('not even an admin can type a status or a price, or change orders in bulk', async () => {
  const order = await aPendingOrder()
  const staff = await admin()
  const path = `/api/orders/${order.id}`
  for (const change of [{ status: 'paid' }, { totalPrice: 1 }]) {
    const { status, body } = await staff.patch(path, change)
    expect([status, body.errors[0].field]).toEqual([400, ...Object.keys(change)])
  }
  await must(staff.patch(path, await must(staff.get(path))))
  expect(await order.read()).toMatchObject({ status: 'pending', totalPrice: 4999 })
  const bulk = await staff.patch(`/api/orders?where[id][equals]=${order.id}`, {
    notes: 'All at once',
  })
  expect([bulk.status, (await stored(order)).notes]).toEqual([403, null])
})

test('a write whose COMMIT fails is an error, and says nothing of the database', async () => {
  const order = await aPendingOrder()
  await sql(`create function refuse() returns trigger language plpgsql as $$ begin raise 'secret detail'; end $$;
    create constraint trigger refuse after update on orders deferrable initially deferred
      for each row when (new.notes = 'doomed') execute function refuse()`)
  onTestFinished(async () => void (await sql('drop function refuse cascade')))

  const response = await saveNotes(order, 'doomed')
  expect([response.status, response.error]).toEqual([
    500,
    'An unexpected error occurred. Please try again.',
  ])
  expect((await stored(order)).notes).toBeNull()
})

test('a connection that drops in a transaction gives 503, and the shop goes on', async () => {
  const order = await aPaidOrder()
  const { client, waiter } = await holdOrder(order)
  const saving = saveNotes(order, 'Lost')
  await sql('select pg_terminate_backend($1)', [(await waiter()).pid])
  expect((await saving).status).toBe(503)
  await client.query('rollback')
  expect((await saveNotes(order, 'Kept')).status).toBe(200)
})

test('an error that is caught inside a transaction cannot lead to half of it being saved', async () => {
  const script = join(import.meta.dirname, '../../support/catch-inside-transaction.ts')
  const env = {
    ...cleanEnvironment(),
    DATA_DIR: shopDir(),
    SERENADE_HOME: shopDir(),
    LOG_LEVEL: 'error',
  }
  const { stdout } = await promisify(execFile)(process.execPath, [script], { env })
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toEqual({
    nothing: { outcome: 'committed', saved: 2, queued: 1 },
    payloadError: { outcome: 'failed', saved: 0, queued: 0 },
    sqlError: { outcome: 'failed', saved: 0, queued: 0 },
  })
})

test('NUL and broken characters are cleaned out, and every script and emoji is kept', async () => {
  const order = await aPendingOrder({
    recipientName: ' نور\u0000 👩‍👩‍👧 ',
    story: "O'Neil\r\n'); drop table orders;--\ud83d",
  })
  expect(await order.read()).toMatchObject({
    recipientName: 'نور 👩‍👩‍👧',
    story: "O'Neil\n'); drop table orders;--\ufffd",
  })
  await must(saveNotes(order, 'a\u0000b'))
  expect((await stored(order)).notes).toBe('ab')
})

test.each([
  ['GET', '/api/orders/not-an-id', undefined, 404],
  ['GET', '/api/orders/not-an-id/download', undefined, 404],
  ['GET', '/api/orders?where[story][like]=%00', undefined, 400],
  ['GET', '/api/orders?where[status][equals]=lost', undefined, 400],
  ['GET', '/api/orders/%E0%A4%A/download', undefined, 400],
  ['GET', '/api/no-such-route', undefined, 404],
  ['POST', '/api/track-download', '{"orderId":', 400],
  ['POST', '/api/track-download', JSON.stringify({ orderId: 'x'.repeat(2_000_000) }), 413],
])('%s %s is refused in the one shape', async (method, path, body, status) => {
  const response = await (await admin()).send(method, path, body)
  expect(response.status).toBe(status)
  expect(response.error).toMatch(/^[A-Z]/)
  expect(response.bytes.toString()).not.toMatch(/select |params|node_modules/i)
})

test('a connection that carried a refused body can be used again', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  onTestFinished(() => agent.destroy())
  const send = (body) =>
    new Promise((resolve, reject) => {
      const sending = request(`${shop().shopUrl}/api/track-download`, { method: 'POST', agent })
      sending.on('error', reject).end(body)
      sending.on('response', (response) =>
        response.resume().on('end', () => resolve([response.statusCode, sending.reusedSocket])),
      )
    })
  expect(await send('x'.repeat(2_000_000))).toEqual([413, false])
  expect(await send('{}')).toEqual([401, true])
})

test('health returns 200 while the database and a site version are there', async () => {
  expect(await must(visitor().get('/api/health'))).toEqual({
    ok: true,
    database: true,
    release: true,
  })
})
