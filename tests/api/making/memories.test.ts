import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { up as nameOpenLinks } from '../../../cms/migrations/20261229_050301_name_open_memory_links.ts'
import { must } from '../../support/client.ts'
import { sql, tablesHolding } from '../../support/database.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, visitor } from '../../support/people.ts'
import { saveRecording } from '../../support/recordings.ts'
import { shop, shopDir } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

const MEMORY = { author: 'Aunt May', text: 'Pancakes on Sundays' }

/** Gives the API's path for the link. */
async function setLink({ id, customer }, open: boolean) {
  const { url } = await must(customer.post(`/api/orders/${id}/memories/link`, { open }))
  return url && `/api${new URL(url).pathname}`
}

test('a relative learns only the name that the customer gives and the occasion, and a closed link never reopens', async () => {
  const order = await aPaidOrder({ recipientName: 'Rose Whitfield' })
  const link = await setLink(order, true)
  expect(await setLink(order, true)).toBe(link)
  await must(order.customer.post(`/api/orders/${order.id}/memories/link`, { name: ' Rose ' }))
  const relative = visitor()
  await must(relative.post(link, MEMORY))
  await must(relative.post(link, MEMORY))
  expect(await must(relative.get(link))).toEqual({
    firstName: 'Rose',
    occasion: 'birthday',
    occasionLabel: 'Birthday',
    theme: { key: 'birthday', name: 'Birthday', quiet: false, tint: 'honey', art: 'candles' },
    full: false,
  })
  expect((await relative.post(link, { ...MEMORY, text: '🎂'.repeat(501) })).error).toContain('500')
  expect((await relative.post(link, { ...MEMORY, author: ' ' })).error).toContain('your name')

  await setLink(order, false)
  expect(await setLink(order, true)).not.toBe(link)
  expect((await relative.get(link)).status).toBe(404)
  expect((await relative.post(link, { ...MEMORY, text: 'Too late' })).status).toBe(404)
  const { memories } = await must(order.customer.get(`/api/orders/${order.id}/memories`))
  expect(memories).toMatchObject([{ ...MEMORY, chosen: false }])

  const unpaid = await aPendingOrder({ customer: order.customer })
  await expect(setLink(unpaid, true)).rejects.toThrow('409')
})

test.each(['Uncle Bob', 'عبد الله', 'Mary Ann & Tom'])(
  'nothing is cut from the name %s',
  async (recipientName) => {
    const order = await aPaidOrder({ recipientName })
    const link = await setLink(order, true)
    expect((await must(visitor().get(link))).firstName).toBe(recipientName)
  },
)

test('the name follows a corrected brief until the customer gives another, and naming opens no link', async () => {
  const order = await aPaidOrder({ recipientName: 'Catherine' })
  const path = `/api/orders/${order.id}`
  const post = (body) => order.customer.post(`${path}/memories/link`, body)
  const correct = async (recipientName) =>
    must(order.customer.post(`${path}/brief`, { ...(await order.read()), recipientName }))
  const { url } = await must(post({ open: true, name: 'Catherine' }))
  const shown = async () => (await must(visitor().get(`/api${new URL(url).pathname}`))).firstName

  await correct('Kathryn')
  expect(await shown()).toBe('Kathryn')
  expect((await post({ name: 'Kate', seen: { name: 'Catherine' } })).error).toContain('“Kathryn”')
  await must(post({ name: 'Aunt Kate' }))
  await correct('Kathryn Lee')
  expect(await shown()).toBe('Aunt Kate')
  expect((await post({ name: 'K'.repeat(101) })).error).toContain('100')
  expect((await post({})).status).toBe(400)

  await must(post({ open: false, seen: { url } }))
  expect((await post({ name: 'Kate' })).status).toBe(409)
  await must(post({ open: true }))
  expect((await post({ open: false, seen: { url } })).status).toBe(409)
})

test('a link from the first release goes on showing no surname', async () => {
  const order = await aPaidOrder({ recipientName: 'Dr. Rose Whitfield & Tom Lee' })
  await setLink(order, true)
  const client = new pg.Client(shop().databaseUrl)
  await client.connect()
  // Nothing is committed, since the migration would rename the links of other tests.
  onTestFinished(() => client.end())
  await client.query('begin')
  await nameOpenLinks({ db: drizzle(client) } as any)
  const { rows } = await client.query('select name from memory_links where order_id = $1', [
    order.id,
  ])
  expect(rows).toEqual([{ name: 'Rose and Tom' }])
})

test('one office can send all 30 memories that an order takes, however they race, and 10 can be chosen', async () => {
  const order = await aPaidOrder()
  const link = await setLink(order, true)
  const send = (people) =>
    Promise.all(
      people.map(async (each) => (await each.post(link, { ...MEMORY, text: randomUUID() })).status),
    )
  const count = (statuses, status) => statuses.filter((each) => each === status).length

  const office = visitor()
  const statuses = await send(Array(32).fill(office))
  expect([count(statuses, 201), count(statuses, 409)]).toEqual([30, 2])
  for (let sent = 32; sent < 120; sent++) expect((await office.post(link)).status).toBe(400)
  expect((await office.post(link)).status).toBe(429)
  expect((await must(visitor().get(link))).full).toBe(true)
  expect(await mailsAbout(order.id, 'memory')).toBe(1)

  const path = `/api/orders/${order.id}/memories`
  const ids = (await must(order.customer.get(path))).memories.map(({ id }) => id)
  expect(ids).toHaveLength(30)
  expect((await order.customer.post(`${path}/choose`, { ids: ids.slice(0, 11) })).error).toContain(
    'up to 10',
  )
  await must(order.customer.post(`${path}/choose`, { ids: ids.slice(0, 10) }))
  expect((await order.customer.post(`${path}/choose`, { add: [ids[10]] })).error).toContain(
    'up to 10',
  )
  await must(order.customer.post(`${path}/delete`, { id: ids[0] }))
  expect((await must(visitor().get(link))).full).toBe(false)
})

test("wishes, recording, corrections and memories are on the ticket and in the customer's download, and go with the account", async () => {
  const words = ['Lake', 'Ward', 'Rowing'].map((word) => `${word} ${randomUUID()}`)
  const [before, after, text] = words
  const order = await aPaidOrder({ wishes: { mustSay: before } })
  const { id, customer } = order
  const recordingId = await saveRecording(customer)
  const correction = { ...(await order.read()), wishes: { neverSay: after, recordingId } }
  await must(customer.post(`/api/orders/${id}/brief`, correction))
  const link = await setLink(order, true)
  await must(visitor().post(link, { ...MEMORY, text }))

  const boss = await admin()
  const ticket = await must(boss.get(`/api/orders/${id}/ticket`))
  const download = await must(customer.get('/api/users/export'))
  for (const each of [ticket, download]) {
    expect(words.filter((word) => !JSON.stringify(each).includes(word))).toEqual([])
  }
  const { track } = ticket.sections.find(({ title }) => title === 'Wishes')
  expect((await boss.get(track.url)).bytes).toEqual(
    (await customer.get(download.name_recordings[0].download)).bytes,
  )

  const [{ filename }] = await sql('select filename from name_recordings where id = $1', [
    recordingId,
  ])
  const file = join(shopDir(), 'files/name-recordings', filename)
  expect(existsSync(file)).toBe(true)
  await must(customer.post(`/api/orders/${id}/cancel`))
  expect((await visitor().get(link)).status).toBe(404)
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect(await tablesHolding([...words, recordingId, link.split('/').at(-1)])).toEqual([])
  await waitFor('the recording to go', () => !existsSync(file))
})
