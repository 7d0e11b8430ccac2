import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { briefSchema } from '../../../cms/domain/orders/order-request.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql, tablesHolding } from '../../support/database.ts'
import { orderRequest, paidOrder, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer, type Person } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

const deleteAccount = (person: Person, more = {}) =>
  person.post('/api/users/delete-account', { currentPassword: person.password, ...more })

test('a customer downloads all that they wrote, then deletes it, and only the money stays', async () => {
  const mark = randomUUID()
  const say = (what: string) => `${what} ${mark}`
  const [customer, boss] = await Promise.all([newCustomer({ fullName: say('Name') }), admin()])
  const orderDetails = { recipientName: say('Mum'), story: say('Story'), keyMoments: say('Moment') }
  const order = await paidOrder(customer, { package: 'deluxe', orderDetails })
  expect((await deleteAccount(customer)).error).toContain(
    `Order ${order.number} is paid and not yet delivered`,
  )

  await must(
    boss.upload('/api/songs', await audioFile('wav'), {
      order: order.id,
      title: say('Title'),
      lyrics: say('Lyrics'),
    }),
  )
  await must(boss.patch(`/api/orders/${order.id}`, { notes: say('Note') }))
  const review = { order: order.id, rating: 5, comment: 'Lovely.', customerName: say('Reviewer') }
  const { doc } = await must(customer.post('/api/reviews', review))
  await must(boss.patch(`/api/reviews/${doc.id}`, { approved: true }))
  const cancelled = await paidOrder(customer)
  await must(customer.post(`/api/orders/${cancelled.id}/cancel`, { reason: say('Reason') }))
  const unpaid = await startCheckout(customer, { orderDetails })
  await must(
    customer.post('/api/draft', { id: randomUUID(), story: say('Draft'), editedAt: Date.now() }),
  )
  const message = {
    fullName: say('Name'),
    email: customer.email,
    phone: '555',
    subject: 'other',
    message: say('Message'),
  }
  await must(customer.post('/api/send-contact-email', message))

  const { bytes, body, headers } = await customer.get('/api/users/export')
  expect(headers.get('content-disposition')).toContain('attachment')
  for (const what of ['Name', 'Mum', 'Story', 'Moment', 'Lyrics', 'Reviewer', 'Draft', 'Message']) {
    expect(String(bytes)).toContain(say(what))
  }
  expect(String(bytes)).not.toContain(say('Note'))
  expect(body.orders).toHaveLength(3)

  const [song] = await sql(
    'select songs.filename, copy.filename as copy from songs join song_mp3s copy on copy.id = mp3_id where order_id = $1',
    [order.id],
  )
  const files = [
    join(shopDir(), 'files/songs', song.filename),
    join(shopDir(), 'files/song-mp3s', song.copy),
  ]
  expect(files.map(existsSync)).toEqual([true, true])
  const traces = [mark, customer.email, customer.id, customer.address]
  expect(await tablesHolding(traces)).toContain('orders')

  await must(deleteAccount(customer, { giveUpExtras: true }))
  expect(await tablesHolding(traces)).toEqual([])
  await waitFor('the files to go', async () => !files.some(existsSync))
  expect(await must(boss.get(`/api/orders/${order.id}`))).toMatchObject({
    user: null,
    shippingAddress: null,
    status: 'completed',
    amountPaid: order.amountPaid,
  })
  expect(await must(boss.get(`/api/reviews/${doc.id}`))).toMatchObject({
    customerName: 'A customer',
    comment: 'Lovely.',
  })
  expect((await must(boss.get(`/api/orders/${unpaid.orderId}`))).status).toBe('cancelled')
  await must(boss.delete(`/api/reviews/${doc.id}`))
})

test('every text of the brief, a new one too, is in the download and goes with the account', async () => {
  const notText = [
    'occasion',
    'genre',
    'artistId',
    'neededBy',
    'timeZone',
    'wishes',
    'surprise',
    'approveLyrics',
    'noHurry',
    'language',
  ]
  const fields = Object.keys(briefSchema.shape).filter((field) => !notText.includes(field))
  const texts = Object.fromEntries(fields.map((field) => [field, randomUUID().slice(-12)]))
  const customer = await newCustomer()
  await startCheckout(customer, { orderDetails: { ...texts, occasion: 'other' } })

  const download = JSON.stringify(await must(customer.get('/api/users/export')))
  expect(fields.filter((field) => !download.includes(texts[field]))).toEqual([])
  await must(deleteAccount(customer))
  expect(await tablesHolding(Object.values(texts))).toEqual([])
})

test('an order placed at the moment of deletion leaves no story behind', async () => {
  const customer = await newCustomer()
  const story = randomUUID()
  let isDeleted = false
  const deletion = must(deleteAccount(customer)).finally(() => (isDeleted = true))
  for (let count = 0; !isDeleted && count < 10; count++) {
    await customer.post(
      '/api/create-checkout',
      orderRequest({ orderDetails: { story: `${story} ${count}` } }),
    )
  }
  await deletion
  expect(await tablesHolding([story])).toEqual([])
})

test('deleting needs the password, or an admin, who is held to the same rule', async () => {
  const [customer, boss] = await Promise.all([newCustomer(), admin()])
  const order = await paidOrder(customer)
  expect(
    (await customer.post('/api/users/delete-account', { currentPassword: 'a guess' })).status,
  ).toBe(400)
  expect((await customer.delete(`/api/users/${customer.id}`)).status).toBe(403)
  expect((await boss.delete(`/api/users/${customer.id}`)).status).toBe(409)

  await must(boss.post(`/api/orders/${order.id}/cancel`, { reason: 'Asked to leave' }))
  await must(boss.delete(`/api/users/${customer.id}`))
  expect(await tablesHolding([order.story, customer.email])).toEqual([])
  expect((await must(customer.get('/api/users/me'))).user).toBeNull()
  const [last] = await sql(
    `select actor from audit_records where action = 'user.delete' order by created_at desc`,
  )
  expect(last.actor).toBe(boss.email)
})
