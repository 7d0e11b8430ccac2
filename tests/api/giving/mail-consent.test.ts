import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { aTickedDraft, followUpTo, leaveFor, outcomesFor, sweep } from '../../support/follow-ups.ts'
import { linkIn, tokenIn, waitForMail } from '../../support/inbox.ts'
import { orderRequest, startCheckout } from '../../support/orders.ts'
import { admin, newCustomer, newEmail, support, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'

const offer = (query: string) => must(visitor().get(`/api/reminders?${query}`))
const choicesOf = (customer) => must(customer.get('/api/follow-ups'))

test('a memorial is offered no reminder, and next year only an occasion that comes round', async () => {
  expect(await offer('occasion=memorial')).toEqual({})
  expect(Object.keys(await offer('occasion=graduation'))).toEqual(['unfinished-order'])
  expect((await offer('occasion=wedding&neededBy=2028-02-29'))['next-year'].promise).toContain(
    'weeks before February 28, 2029',
  )
  expect((await offer('occasion=birthday&neededBy=soon'))['next-year'].promise).toContain(
    'reveal date, or else the day your song is delivered',
  )

  const customer = await newCustomer()
  const ticks = { remindUnfinished: true, remindNextYear: true }
  await startCheckout(customer, { ...ticks, orderDetails: { occasion: 'memorial' } })
  expect(await choicesOf(customer)).toEqual({ subscribed: true, reminders: [], records: [] })
  const odd = await customer.post('/api/create-checkout', orderRequest({ remindNextYear: 'yes' }))
  expect(odd.error).toBe('"remindNextYear" must be true or false')
})

test('consent is recorded once with its time, words and place, for the customer and support', async () => {
  const { customer, draft } = await aTickedDraft()
  await Promise.all([1, 2, 3].map(() => must(customer.post('/api/drafts', draft))))
  await startCheckout(customer, { draftId: draft.id, remindUnfinished: true, remindNextYear: true })
  const reminder = { kind: 'unfinished-order', songId: draft.id }
  await must(customer.post('/api/reminders', { ...reminder, wanted: false }))
  // A tab that was left open still has the box ticked.
  const saved = await must(customer.post('/api/drafts', { ...draft, seen: {} }))
  expect(saved.draft.remindUnfinished).toBe(false)

  const shown = await offer('occasion=birthday')
  const wording = (kind: string) => `${shown[kind].label}. ${shown[kind].promise}`
  const { records, reminders } = await choicesOf(customer)
  expect(records).toMatchObject([
    { change: 'withdrawn', place: 'account', wording: wording('unfinished-order') },
    { change: 'given', place: 'checkout', wording: wording('next-year') },
    { change: 'given', place: 'builder', wording: wording('unfinished-order') },
  ])
  expect(Date.now() - Date.parse(records[2].at)).toBeLessThan(60_000)
  expect(reminders).toMatchObject([
    { ...reminder, title: 'A song for Mum', wanted: false },
    { kind: 'next-year', wanted: true },
  ])
  const { followUps } = await must((await support()).get(`/api/customers/${customer.id}`))
  expect(followUps.records).toEqual(records)
  expect(followUps.mails.map(({ state }) => state).sort()).toEqual([
    'Waiting for its time',
    'Withdrawn',
  ])
  const exported = await must(customer.get('/api/users/export'))
  expect(exported.mail_consents.map(({ place }) => place)).toEqual([
    'builder',
    'checkout',
    'account',
  ])

  const other = await newCustomer()
  expect((await other.post('/api/reminders', { ...reminder, wanted: true })).status).toBe(409)
})

test('a reminder that a memorial holds back is no longer promised, to the customer or to support', async () => {
  const { customer } = await aTickedDraft()
  await startCheckout(customer, { orderDetails: { occasion: 'memorial' } })
  expect((await choicesOf(customer)).reminders).toMatchObject([
    { wanted: true, promise: expect.stringContaining('do not count on it') },
  ])
  const { followUps } = await must((await support()).get(`/api/customers/${customer.id}`))
  expect(followUps.mails).toMatchObject([
    { state: expect.stringMatching(/will not be sent.*in memory of someone/) },
  ])
})

test('a tick made before signing up counts once the address is confirmed', async () => {
  const [client, email] = [visitor(), newEmail()]
  const draft = {
    id: randomUUID(),
    editedAt: Date.now(),
    remindUnfinished: true,
    story: 'The lake.',
  }
  await must(
    client.post('/api/users', { email, password: 'a long password', fullName: 'Ann', draft }),
  )
  const consents = 'select from mail_consents join users on users.id = user_id where email = $1'
  expect(await sql(consents, [email])).toHaveLength(0)
  const mail = await waitForMail(email, '', { containing: 'type=signup' })
  await must(client.post(`/api/users/verify/${tokenIn(mail)}`))
  expect(await sql(consents, [email])).toHaveLength(1)
})

test('one click unsubscribes, opening a link changes nothing, and there is a way back', async () => {
  const { customer } = await aTickedDraft({ surprise: true })
  await leaveFor(customer, 25)
  await sweep()
  const mail = await followUpTo(customer)
  expect(`${mail.subject} ${mail.text.slice(0, 200)}`).not.toMatch(/Mum|song/i)
  const page = linkIn(mail, '/unsubscribe/')
  const url = page.replace('/unsubscribe/', '/api/unsubscribe/')
  const source = await (await fetch(`${shop().inboxUrl}/api/email/${mail.id}/source`)).text()
  expect(source).toContain(`List-Unsubscribe: <${url}>`)
  expect(source).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click')
  expect(mail.html).toContain(`href="${page}"`)

  const opened = await fetch(url, { headers: { accept: 'text/html' } })
  expect([opened.url, opened.headers.get('referrer-policy')]).toEqual([page, 'no-referrer'])
  expect(await must(visitor().get(url))).toEqual({ subscribed: true })

  await aTickedDraft({ customer, remindUnfinished: null, remindNextYear: true })
  const form = new FormData()
  form.set('List-Unsubscribe', 'One-Click')
  for (const init of [
    { body: new URLSearchParams('List-Unsubscribe=One-Click') },
    { body: form, headers: { origin: 'https://mail.example.com' } },
  ])
    expect((await fetch(url, { method: 'POST', redirect: 'manual', ...init })).status).toBe(200)
  const wanted = async () => (await choicesOf(customer)).reminders.filter((each) => each.wanted)
  const { subscribed, records } = await choicesOf(customer)
  expect([subscribed, await wanted()]).toEqual([false, []])
  expect(records.filter(({ kind }) => !kind)).toMatchObject([
    { change: 'unsubscribed', place: 'mail-app' },
  ])

  expect(await must(visitor().delete(url))).toEqual({ subscribed: true })
  expect(await wanted()).toHaveLength(1)
  for (const broken of [url.slice(0, -1), `${url.slice(0, -8)}AAAAAAAA`])
    expect((await visitor().post(broken)).status).toBe(404)

  await must((await admin()).delete(`/api/users/${customer.id}`))
  expect(await must(visitor().post(url))).toEqual({ subscribed: false })
  expect(await outcomesFor(customer)).toEqual([])
})

test('a box that is ticked after unsubscribing still counts', async () => {
  const customer = await newCustomer()
  await must(customer.post('/api/follow-ups', { subscribed: false }))
  await sql(`update unsubscribed set at = at - interval '2 days' where user_id = $1`, [customer.id])
  await aTickedDraft({ customer })
  await leaveFor(customer, 25)
  await sweep()
  expect(await outcomesFor(customer)).toEqual(['sent'])
})

test('unsubscribing empties a draft’s boxes, and ticking one again is a new consent', async () => {
  const { customer, draft } = await aTickedDraft({ remindNextYear: true })
  const subscribe = (subscribed: boolean) => must(customer.post('/api/follow-ups', { subscribed }))
  const kept = async () =>
    (await sql('select draft from drafts where id = $1', [draft.id]))[0].draft
  await subscribe(false)
  expect(await kept()).toMatchObject({ remindUnfinished: null, remindNextYear: null })
  await subscribe(true)
  expect(await kept()).toMatchObject({ remindUnfinished: true, remindNextYear: true })

  await subscribe(false)
  const wanted = async () => (await choicesOf(customer)).reminders.filter((each) => each.wanted)
  await must(
    customer.post('/api/drafts', { ...draft, story: 'An old tab.', seen: { story: draft.story } }),
  )
  expect(await wanted()).toEqual([])
  await must(customer.post('/api/drafts', { ...draft, seen: { remindNextYear: null } }))
  expect(await wanted()).toMatchObject([{ kind: 'next-year' }])
})
