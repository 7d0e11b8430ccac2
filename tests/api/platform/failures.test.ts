import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { control, shop } from '../../support/shop.ts'
import { logFileOf } from '../../support/start-shop.ts'
import { funnelOf, newCampaign, sendCount } from '../../support/visits.ts'
import { waitFor } from '../../support/wait-for.ts'

const readLog = () => readFileSync(logFileOf(Number(new URL(shop().shopUrl).port)), 'utf8')

/** Has the database refuse one row, with an error that lists all of that row's values. */
async function failToSave(table: string, column: string, value: string) {
  await sql(
    `alter table ${table} add constraint fails_${table} check (${column} <> '${value}') not valid`,
  )
  onTestFinished(
    async () => void (await sql(`alter table ${table} drop constraint fails_${table}`)),
  )
}

test('neither the log nor a response repeats a story, a password or a token when something fails', async () => {
  const [customer, boss] = [await newCustomer(), await admin()]
  const secret = (name: string) => `${name}${randomUUID().replaceAll('-', '')}`
  const [story, password, token] = [secret('Qstory'), secret('Qpass'), secret('Qtoken')]
  const email = newEmail()
  await failToSave('orders', 'story', story)
  await failToSave('users', 'email', email)

  const responses = [
    await visitor().post('/api/users/login', { email: customer.email, password }),
    await visitor().post('/api/users/login', `{"password":${password}}`),
    await boss.patch(`/api/users/${customer.id}`, `{"password":${password}}`),
    await boss.post('/api/faqs', `{"question":${story}}`),
    await boss.get(`/api/orders?where=${story}`),
    await boss.get(`/api/orders?where[createdAt][equals]=${story}`),
    await boss.get(`/api/orders?where[status][equals]=${story}`),
    await visitor().post(`/api/users/verify/${token}`),
    await visitor().post('/api/users/reset-password', { token, password }),
    await visitor().get('/api/orders', { authorization: `JWT ${token}` }),
    await visitor().post('/api/users', { email, password, fullName: 'Test Customer' }),
    await customer.post('/api/create-checkout', orderRequest({ orderDetails: { story } })),
  ]
  expect(responses.at(-1)).toMatchObject({
    status: 500,
    error: 'An unexpected error occurred. Please try again.',
  })

  await waitFor('the failure to be logged', async () => readLog().includes('fails_orders'))
  const written = readLog() + responses.map(({ bytes }) => bytes).join()
  // A parser's message quotes only the first few characters.
  const secrets = ['Qstory', 'Qpass', 'Qtoken', customer.password, ...customer.cookies.values()]
  expect(secrets.filter((each) => written.includes(each))).toEqual([])
})

test('while the database is down people are asked to retry, and afterwards they are still logged in', async () => {
  const [customer, boss] = [await newCustomer(), await admin()]
  const { campaign, source } = newCampaign()
  await control('database/stop')
  try {
    const responses = await Promise.all([
      customer.get('/api/users/me'),
      customer.get('/api/orders'),
      customer.get('/api/draft'),
      customer.post('/api/users/refresh-token'),
      boss.post('/api/security-monitor', { action: 'get_metrics' }),
      boss.get('/cms'),
    ])
    expect(responses.map(({ status }) => status)).toEqual([503, 503, 503, 503, 503, 503])
    expect(await visitor().get('/faq')).toMatchObject({ status: 200 })
    expect(await visitor().get('/song/example')).toMatchObject({
      status: 200,
      body: expect.stringContaining('og:title" content="Something for you'),
    })
    expect((await sendCount({ source })).status).toBe(204)
  } finally {
    await control('database/start')
    await waitFor('the shop to recover', async () => (await visitor().get('/api/health')).ok)
  }
  expect((await must(customer.get('/api/users/me'))).user.id).toBe(customer.id)
  expect((await funnelOf({ campaign }))[0], 'the visit made meanwhile').toBe(1)
})
