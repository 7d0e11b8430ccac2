import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { BEACONS_PER_MINUTE } from '../../../cms/features/site/counting/take-beacon.ts'
import { SOURCES_PER_DAY } from '../../../cms/features/site/counting/count-rows.ts'
import { plainDay } from '../../../cms/domain/values/moment.ts'
import { addTo } from '../../support/additions.ts'
import { must } from '../../support/client.ts'
import { pageAt, published } from '../../support/content.ts'
import { sql, tablesHolding } from '../../support/database.ts'
import { ticketRows } from '../../support/desks.ts'
import { exportedRow } from '../../support/order-payments.ts'
import { orderRequest, paidOrder, readOrder, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { funnelOf, newCampaign, sendCount, visitsReport } from '../../support/visits.ts'

const sourceOf = async (id: string) => (await readOrder(await admin(), id)).source

async function changeSettings(changes: object) {
  const owner = await admin()
  const before = await must(owner.get('/api/globals/shop-settings'))
  const undone = Object.fromEntries(Object.keys(changes).map((name) => [name, before[name]]))
  await must(owner.post('/api/globals/shop-settings', changes))
  onTestFinished(async () => {
    await must(owner.post('/api/globals/shop-settings', undone))
    await published()
  })
}

test('visits and steps add up under their campaign however it is spelt, and each table narrows them', async () => {
  const { campaign, source } = newCampaign()
  const spelt = {
    ...source,
    name: ' Instagram',
    campaign: campaign.toUpperCase().replace('-', ' '),
  }
  const response = await sendCount({ source })
  expect([response.status, response.headers.getSetCookie()]).toEqual([204, []])
  await Promise.all([
    sendCount({ source: spelt }),
    sendCount({ source: { ...source, landing: '/' } }),
    sendCount({ source, steps: [1, 4], occasion: 'wedding' }),
    sendCount({ source, steps: [1, 2], occasion: 'made up' }),
  ])

  expect(await funnelOf({ campaign })).toEqual([3, 2, 2, 1, 1, 0, 0, 0, 0])
  expect(await funnelOf({ campaign, landing: '/' })).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0])
  expect(await funnelOf({ campaign, occasion: 'wedding' })).toEqual([0, 0, 1, 1, 1, 0, 0, 0, 0])
  expect(await funnelOf({ campaign, source: '' })).toEqual(Array(9).fill(0))
  const { tables, days } = await visitsReport({ campaign })
  expect(tables.source).toMatchObject([{ key: 'instagram', visits: 3 }])
  expect(tables.landing.map(({ label }) => label)).toEqual(['Birthday songs', 'Home page'])
  expect(tables.occasion.map(({ key }) => key)).toEqual(['(other)', 'wedding'])
  expect(days).toHaveLength(30)
})

test('robots, prerenders, other sites and Global Privacy Control are not counted', async () => {
  const { campaign, source } = newCampaign()
  for (const headers of [
    { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' },
    { 'user-agent': 'curl/8.5' },
    { 'sec-purpose': 'prefetch;prerender' },
    { origin: 'https://elsewhere.example' },
    { 'sec-gpc': '1' },
  ])
    expect((await sendCount({ source }, headers)).status).toBe(204)
  await sendCount({ source }, { 'user-agent': 'Mozilla/5.0 (Linux; Android 13; CUBOT P80)' })
  expect((await funnelOf({ campaign }))[0]).toBe(1)

  const customer = await newCustomer()
  const request = orderRequest({ source })
  const { orderId } = await must(customer.post('/api/create-checkout', request, { 'sec-gpc': '1' }))
  expect(await sourceOf(orderId)).toBeNull()
})

test('a count keeps no token, address or browser, and cannot claim a sale', async () => {
  const { campaign, source } = newCampaign()
  const [sender, secret] = [visitor(), randomUUID()]
  const count = {
    source: { ...source, name: `https://forum.example/${secret}`, landing: `/song/${secret}` },
    story: secret,
    payments: 5,
  }
  await sendCount(count, { 'user-agent': `Mozilla/5.0 ${secret}` }, sender)
  const { tables, totals } = await visitsReport({ campaign })
  expect(totals).toMatchObject({ visits: 1, payments: 0 })
  expect([tables.source[0].key, tables.landing[0].label]).toEqual(['forum.example', 'Other pages'])
  expect(await tablesHolding([secret, `,${sender.address},`])).toEqual([])

  for (const bad of ['{', {}, { source, steps: [1, 8] }])
    expect((await sendCount(bad)).error).toMatch(/^A count needs/)
  expect((await sendCount({ source, more: 'x'.repeat(5000) })).status).toBe(413)
})

test('one sender is counted only so often, and a full day counts new campaigns without their names', async () => {
  const { campaign, source } = newCampaign()
  const sender = visitor()
  await Promise.all(
    Array.from({ length: BEACONS_PER_MINUTE + 5 }, () => sendCount({ source }, {}, sender)),
  )
  const { today, totals } = await visitsReport({ campaign })
  expect(totals.visits).toBe(BEACONS_PER_MINUTE)

  // As another web process would have stored them.
  await sql(
    `insert into visit_counts (day, source, campaign, landing, occasion, visits)
      select $1, 'filler', n, '/', '', 1 from generate_series(1, $2::int) n`,
    [today, SOURCES_PER_DAY],
  )
  onTestFinished(async () => void (await sql(`delete from visit_counts where source = 'filler'`)))
  const [unnamed] = await funnelOf({ campaign: '(other)' })
  const late = newCampaign()
  await Promise.all([sendCount({ source: late.source }), sendCount({ source })])
  expect((await funnelOf({ campaign: late.campaign }))[0]).toBe(0)
  expect((await funnelOf({ campaign: '(other)' }))[0]).toBe(unnamed + 1)
  expect((await funnelOf({ campaign }))[0]).toBe(BEACONS_PER_MINUTE + 1)
  expect((await visitsReport({ source: 'filler' })).tables.campaign.at(-1)).toMatchObject({
    key: null,
    label: '100 more, together',
    visits: 100,
  })
})

test('a sale shows under its campaign, on its ticket and in the export, with the morning page’s revenue', async () => {
  const { campaign, source } = newCampaign()
  const [owner, customer] = [await admin(), await newCustomer()]
  const order = { ...(await paidOrder(customer, { source })), customer }
  const sold = async () => (await visitsReport({ campaign })).totals
  expect(await sold()).toMatchObject({ checkouts: 1, payments: 1, cents: 4999 })
  await addTo(order, { addOns: ['extra-verse'] })
  expect(await sold()).toMatchObject({ checkouts: 1, payments: 1, cents: 6499 })
  await must(owner.post(`/api/orders/${order.id}/refund`, { amount: 500, reason: 'Goodwill' }))
  await expect.poll(sold).toMatchObject({ payments: 1, cents: 5999 })

  await paidOrder(await newCustomer())
  await expect
    .poll(async () => {
      const [{ days }, { revenue }] = [await visitsReport(), await must(owner.get('/api/morning'))]
      return days.filter(
        ({ day, cents, payments }, at) =>
          day !== revenue[at].day || cents !== revenue[at].cents || payments !== revenue[at].orders,
      )
    })
    .toEqual([])
  const { tables, totals } = await visitsReport()
  for (const rows of Object.values<any[]>(tables))
    expect(rows.reduce((sum, { cents }) => sum + cents, 0)).toBe(totals.cents)
  for (const name of ['source', 'campaign', 'landing'])
    expect(tables[name].reduce((sum, { visits }) => sum + visits, 0)).toBe(totals.visits)
  expect(tables.source.find(({ label }) => label === 'Not known').payments).toBeGreaterThan(0)

  expect(await ticketRows(order, 'Customer')).toEqual(
    expect.arrayContaining([
      'Came from: instagram',
      `Campaign: ${campaign}`,
      'Landing page: Birthday songs',
    ]),
  )
  expect(await exportedRow(order.number)).toMatchObject({
    Source: 'instagram',
    Campaign: campaign,
    'Landing page': '/birthday-songs',
  })
})

test('an edited order is one checkout and keeps its source, until the account is deleted', async () => {
  const { campaign, source } = newCampaign()
  const [customer, draftId] = [await newCustomer(), randomUUID()]
  const orderDetails = { story: 'She taught me to swim.' }
  await startCheckout(customer, { draftId, orderDetails, source })
  const edited = await startCheckout(customer, { draftId, orderDetails, package: 'basic' })
  await must(customer.post(`/api/orders/${edited.orderId}/checkout`))
  expect(await sourceOf(edited.orderId)).toEqual(source)
  expect((await visitsReport({ campaign })).totals.checkouts).toBe(1)

  expect((await must(customer.get('/api/users/export'))).orders[0].came_from).toEqual(source)
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect(await tablesHolding([campaign])).toEqual([])
  expect((await visitsReport({ campaign })).totals.checkouts).toBe(0)
})

test('a draft keeps its source on another device, and a source that is nonsense stops nothing', async () => {
  const { source } = newCampaign()
  const customer = await newCustomer()
  const draft = { id: randomUUID(), editedAt: Date.now(), story: 'Words', source }
  await must(customer.post('/api/drafts', draft))
  for (const other of [{ name: '', campaign: '', landing: '/create' }, 7, undefined]) {
    const saved = await must(customer.post('/api/drafts', { ...draft, seen: {}, source: other }))
    expect(saved.draft).toMatchObject({ story: 'Words', source })
  }
  expect(await sourceOf((await startCheckout(customer, { source: [1] })).orderId)).toBeNull()
})

test('days are the shop’s, and a period that makes no sense is refused in words', async () => {
  const timeZone = new Date().getUTCHours() < 11 ? 'Pacific/Pago_Pago' : 'Pacific/Kiritimati'
  await changeSettings({ timeZone })
  const { campaign, source } = newCampaign()
  await sendCount({ source })
  await startCheckout(await newCustomer(), { source })
  expect((await visitsReport({ campaign, days: '1' })).days).toMatchObject([
    { day: plainDay(new Date(), timeZone), visits: 1, checkouts: 1 },
  ])

  const refusal = async (query: string) => (await (await admin()).get(`/api/visits?${query}`)).error
  expect(await refusal('from=2027-02-02&to=2027-02-01')).toMatch(/must not come after/)
  expect(await refusal('from=2020-01-01')).toMatch(/1 to 366 days/)
  expect(await refusal('days=many')).toMatch(/1 to 366 days/)
  expect(await refusal('to=2027-02-30')).toMatch(/must be dates/)
})

test('only public pages count, and the privacy page says so exactly while they do', async () => {
  const counts = async (path: string) => (await pageAt(path)).search(/ data-counted(?!="\w)/) >= 0
  for (const path of ['/', '/create', '/order-builder']) expect(await counts(path), path).toBe(true)
  for (const path of ['/song/a', '/memories/a', '/dashboard', '/auth', '/payment-success'])
    expect(await counts(path), path).toBe(false)
  expect(await must((await admin()).get('/preview/faq'))).not.toContain(' data-counted')
  expect(await pageAt('/privacy')).toContain('How we count visits')

  await changeSettings({ countVisits: false })
  await published()
  expect(await counts('/')).toBe(false)
  expect(await pageAt('/privacy')).not.toContain('How we count visits')
  // From a page that was opened before.
  const { campaign, source } = newCampaign()
  expect((await sendCount({ source })).status).toBe(204)
  await startCheckout(await newCustomer(), { source })
  expect(await visitsReport({ campaign })).toMatchObject({
    counting: 'off',
    totals: { visits: 0, checkouts: 0 },
  })
})
