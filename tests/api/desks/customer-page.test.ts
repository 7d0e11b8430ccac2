import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { aContactMessage } from '../../support/contact.ts'
import { sql } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin, newCustomer, support, visitor } from '../../support/people.ts'

const read = async (id: string, query = '') =>
  must((await support()).get(`/api/customers/${id}?${query}`))
const find = async (search: string) =>
  (await must((await support()).get(`/api/customers?${new URLSearchParams({ search })}`))).docs

test('one page has a customer’s orders, messages, mails and contact messages, newest first', async () => {
  const { id, customer } = await aPaidOrder()
  await aPaidOrder()
  for (let sent = 1; sent <= 26; sent++)
    await must(customer.post(`/api/orders/${id}/messages`, { text: `Word ${sent}` }))
  const contact = await aContactMessage({ from: customer, email: customer.email })

  const [first, second] = [await read(customer.id), await read(contact.id, 'page=2')]
  expect(first).toMatchObject({ counts: { orders: 1, messages: 26, contact: 1 }, totalPages: 2 })
  expect(second.customer).toEqual(first.customer)
  const entries = [...first.entries, ...second.entries]
  expect(new Set(entries.map((entry) => entry.id)).size).toBe(28 + first.counts.mails)
  expect(first.counts.mails).toBeGreaterThan(1)
  const times = entries.map(({ createdAt }) => Date.parse(createdAt))
  expect(times).toEqual(times.toSorted((one, other) => other - one))
  expect((await read(customer.id, 'kind=orders&page=9')).entries).toMatchObject([
    { href: `/cms/collections/orders/${id}`, status: 'paid' },
  ])
})

test('a mail’s secret link is never shown, even while the mail waits', async () => {
  const { id, email } = await newCustomer()
  await must(visitor().post('/api/users/forgot-password', { email }))
  const token = tokenIn(await waitForMail(email))
  const letter = {
    heading: 'Log in',
    paragraphs: [],
    action: { label: 'Go', path: `/auth#token=${token}` },
  }
  await sql(
    `insert into mails ("to", kind, subject, status, letter) values ($1, 'link', 'Waiting', 'digest', $2)`,
    [email, letter],
  )
  onTestFinished(() => sql('delete from mails where "to" = $1', [email]).then(() => {}))
  for (const person of [await support(), await admin()]) {
    const page = await must(person.get(`/api/customers/${id}`))
    expect(page.counts.mails).toBe(2)
    expect(JSON.stringify(page)).not.toContain(token)
  }
})

test('support reads no mail about the work of an artist or a colleague who is also a customer', async () => {
  const { customer } = await aPaidOrder()
  await sql(`update users set role = 'artist' where id = $1`, [customer.id])
  onTestFinished(() =>
    sql(`update users set role = 'customer' where id = $1`, [customer.id]).then(() => {}),
  )
  expect(await read(customer.id)).toMatchObject({
    hidesMails: true,
    counts: { orders: 1, mails: 0 },
  })
  expect((await (await support()).get(`/api/users/${customer.id}`)).ok).toBe(true)
})

test('a search finds accounts and people who have only written, by name or address', async () => {
  const surname = `Ñ${crypto.randomUUID().slice(0, 8)}`
  const customer = await newCustomer({ fullName: `José ${surname}` })
  const stranger = await aContactMessage({ fullName: `李 ${surname}` })
  const newest = await aContactMessage({ fullName: `李 ${surname}`, email: stranger.email })

  expect(await find(surname.replace('Ñ', 'n'))).toMatchObject([
    { id: customer.id, orders: 0 },
    { id: newest.id, account: null },
  ])
  expect(await find(` ${surname} JOSE `)).toMatchObject([{ id: customer.id }])
  expect(await find(customer.email.toUpperCase())).toMatchObject([{ id: customer.id }])
  expect(await find('%')).toEqual([])
  expect((await read(stranger.id)).counts).toMatchObject({ contact: 2, orders: 0 })
})
