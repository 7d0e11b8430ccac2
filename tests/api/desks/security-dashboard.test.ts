import { beforeAll, expect, test } from 'vitest'
import { must, randomAddress } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { admin, editor, newCustomer, visitor, type Person } from '../../support/people.ts'

let boss: Person
beforeAll(async () => {
  boss = await admin()
})

const monitor = (action: string, more = {}) =>
  must(boss.post('/api/security-monitor', { action, ...more }))
const metrics = async (timeRange = '1h') => (await monitor('get_metrics', { timeRange })).metrics
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0)

async function eventsFrom(address: string) {
  const { alerts } = await monitor('get_alerts', { timeRange: '1h' })
  return alerts.securityEvents.filter((event) => event.ipAddress === address)
}

function addOldEvents(address: string, count: number, age: string, type = 'failed_login') {
  return sql(
    `insert into security_events (event_type, ip_address, created_at)
     select $1, $2, now() - $3::interval - n * interval '1 second' from generate_series(1, $4) n`,
    [type, address, age, count],
  )
}

test('an admin sees a wrong password, a refusal and a forged webhook, each with its address', async () => {
  const [customer, stranger, before] = [await newCustomer(), visitor(), await metrics()]
  await stranger.post('/api/users/login', { email: customer.email, password: 'not the password' })
  await stranger.post('/api/stripe-webhook', {}, { 'stripe-signature': 't=1,v1=00' })
  await customer.post('/api/security-monitor', { action: 'get_metrics' })

  await expect
    .poll(async () => (await eventsFrom(stranger.address)).map((event) => event.eventType).sort())
    .toEqual(['bad_webhook_signature', 'failed_login'])
  await expect
    .poll(() => eventsFrom(customer.address))
    .toMatchObject([{ eventType: 'access_refused', accountEmail: customer.email }])
  expect((await metrics()).failedLogins).toBe(before.failedLogins + 1)
})

test('a visitor cannot choose the address that is recorded', async () => {
  const stranger = visitor()
  const headers = {
    'x-client-address': '10.9.9.9',
    'x-forwarded-for': `10.8.8.8, ${stranger.address}`,
  }
  await stranger.post('/api/stripe-webhook', {}, headers)
  await expect.poll(() => eventsFrom(stranger.address)).toHaveLength(1)
})

test('an admin sees a refused upload with its reasons', async () => {
  const before = await metrics()
  const file = {
    name: 'Chanson «été».mp3',
    mimeType: 'audio/mpeg',
    buffer: Buffer.alloc(3000, 'words '),
  }
  const fields = { title: 'Not a song', genre: 'pop', mood: 'happy', occasion: 'wedding' }
  const refusal = await (await editor()).upload('/api/samples', file, fields)

  const [newest] = (await monitor('get_alerts')).alerts.rejectedUploads
  expect(newest).toMatchObject({ fileName: file.name, mimeType: 'audio/mpeg', fileSize: 3000 })
  expect(newest.validationErrors.join(' ')).toBe(refusal.error)
  expect((await metrics()).fileUploads.rejected).toBe(before.fileUploads.rejected + 1)
})

test('each range counts its own events, and its chart adds up to the same total', async () => {
  const address = randomAddress()
  const ranges = ['1h', '24h', '7d', '30d']
  const before = await Promise.all(ranges.map((range) => metrics(range)))
  for (const age of ['30 minutes', '5 hours', '3 days', '20 days', '40 days'])
    await addOldEvents(address, 1, age)

  const after = await Promise.all(ranges.map((range) => metrics(range)))
  expect(after.map((now, at) => now.failedLogins - before[at].failedLogins)).toEqual([1, 2, 3, 4])
  for (const { timeline, securityEvents } of after) {
    expect(sum(timeline.map((bar) => bar.events))).toBe(sum(Object.values(securityEvents)))
  }
  expect(after[3].timeline[9].events - before[3].timeline[9].events).toBe(1)
  await sql('delete from security_events where ip_address = $1', [address])
})

test('an admin pages through one type of event, newest first, and meets each once', async () => {
  const address = randomAddress()
  await addOldEvents(address, 45, '10 days', 'role_changed')
  await sql('update security_events set times = 3 where ip_address = $1', [address])
  const asked = { timeRange: '30d', eventType: 'role_changed' }
  const { totals } = await monitor('get_alerts', asked)
  const seen: any[] = []
  for (let page = 1; page <= Math.ceil(totals.securityEvents / 20); page++) {
    seen.push(...(await monitor('get_alerts', { ...asked, page })).alerts.securityEvents)
  }
  expect(new Set(seen.map(({ id }) => id)).size).toBe(totals.securityEvents)
  expect(seen.filter((event) => event.ipAddress === address)).toHaveLength(45)
  const times = seen.map(({ createdAt }) => Date.parse(createdAt))
  expect(times).toEqual(times.toSorted((a, b) => b - a))
  await sql('delete from security_events where ip_address = $1', [address])
})

test('a burst of refusals is counted in full but takes few rows', async () => {
  const stranger = visitor()
  await Promise.all(Array.from({ length: 150 }, () => stranger.post('/api/stripe-webhook')))
  const saved = async () => {
    const query =
      'select count(*)::int as rows, sum(times)::int as events from security_events where ip_address = $1'
    return (await sql(query, [stranger.address]))[0]
  }
  await expect.poll(saved).toMatchObject({ events: 150 })
  // The burst may straddle the turn of a minute.
  expect((await saved()).rows).toBeLessThanOrEqual(2 * 21)
})

test('events and refused uploads are dropped after 90 days, and not before', async () => {
  const mark = randomAddress()
  for (const age of ['89 days', '91 days']) {
    await addOldEvents(mark, 1, age)
    await sql(
      `insert into rejected_uploads (file_name, file_size, created_at) values ($1, 1, now() - $2::interval)`,
      [mark, age],
    )
  }
  await runJob('prune-security-records')
  const left = await sql(
    `select extract(day from now() - created_at)::int as days from security_events where ip_address = $1
     union all select extract(day from now() - created_at)::int from rejected_uploads where file_name = $1`,
    [mark],
  )
  expect(left).toEqual([{ days: 89 }, { days: 89 }])
})

test.each([
  [{ action: 'get_everything' }, '"action" must be one of get_metrics, get_alerts.'],
  [{ action: 'get_metrics', timeRange: '1y' }, '"timeRange" must be one of 1h, 24h, 7d, 30d.'],
  [{ action: 'get_alerts', page: 0 }, '"page" must be a whole number from 1 to 1000000.'],
])('the monitor says what is wrong with %j', async (body, error) => {
  expect(await boss.post('/api/security-monitor', body)).toMatchObject({ status: 400, error })
})
