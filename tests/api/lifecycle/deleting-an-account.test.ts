import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { tablesHolding } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { openTransaction } from '../../support/open-transaction.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { deliver, isListed } from '../../support/promises.ts'

const deleteAccount = (customer, more = {}) =>
  customer.post('/api/users/delete-account', { currentPassword: customer.password, ...more })

test('waits for a print and an instrumental, unless the customer gives them up', async () => {
  const artist = await artistWithLogin()
  const order = await anAcceptedOrder(artist, { addOns: ['instrumental', 'lyrics-print'] })
  const { customer, id } = order
  const { number } = await order.read()
  expect((await deleteAccount(customer, { giveUpExtras: true })).error).toContain(
    'not yet delivered',
  )

  await deliver(id)
  const what = 'Instrumental Version, Framed Lyrics Print'
  expect(await must(customer.get('/api/users/still-owed'))).toEqual({
    owed: [{ orderNumber: number, kind: 'extras', what }],
  })
  const refused = await deleteAccount(customer)
  expect(refused.status).toBe(409)
  expect(refused.error).toMatch(new RegExp(`${what} \\(order ${number}\\).*gift links`))
  const unseen = { giveUpExtras: true, seen: { owed: [] } }
  expect((await deleteAccount(customer, unseen)).error).toContain('look at the list again')
  expect(await isListed('parcels', id)).toBe(true)

  await must(deleteAccount(customer, { giveUpExtras: true }))
  await waitForMail((await admin()).email, `The customer gave up: ${what}: order ${number}`)
  await waitForMail(artist.email, 'no longer with you', { containing: 'the instrumental' })
})

test('erases the names of files that were refused', async () => {
  const { customer, id } = await aDeliveredOrder()
  const name = `Grandma-${randomUUID()}`
  const broken = (file) => ({
    name: file,
    mimeType: 'audio/mpeg',
    buffer: Buffer.from('not a sound'),
  })
  const refusals = [
    await (await admin()).upload('/api/songs', broken(`${name}.mp3`), { order: id }),
    await customer.upload('/api/name-recordings', broken(`${name}.m4a`)),
    await visitor().upload('/api/name-recordings', broken(`${name}.wav`)),
  ]
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400])
  expect(await tablesHolding([name])).toEqual(['rejected_uploads'])

  await must(deleteAccount(customer))
  expect(await tablesHolding([name])).toEqual([])
})

test('does not deadlock with a change to one of its orders', async () => {
  const { customer, id } = await aDeliveredOrder()
  const other = await openTransaction()
  const change = () =>
    other.client.query('update orders set updated_at = now() where id = $1', [id])
  await change()
  const deletion = deleteAccount(customer)
  await other.waiter()

  // A second write in one transaction checks the reference to the account, as an assignment's does.
  await change()
  await other.client.query('commit')
  expect((await deletion).status).toBe(200)
})

test('a checkout that it overtakes is told so', async () => {
  const customer = await newCustomer()
  const other = await openTransaction()
  await other.client.query('delete from users where id = $1', [customer.id])
  const checkout = customer.post('/api/create-checkout', orderRequest())
  await other.waiter()
  await other.client.query('commit')
  const { status, body } = await checkout
  expect([status, body.errors[0].message]).toEqual([401, expect.stringContaining('been deleted')])
})
