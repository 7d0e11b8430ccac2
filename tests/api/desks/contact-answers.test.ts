import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { aContactMessage } from '../../support/contact.ts'
import { unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { admin, newCustomer, support } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

const UNTOUCHED = { answers: 0, answered: false }

const sheetOf = async ({ path }) => must((await support()).get(`${path}/sheet`))
const answerMails = ({ email }) =>
  sql(`select id from mails where "to" = $1 and kind = 'contact-answer'`, [email])
const untilSent = (message) =>
  waitFor(
    'the answer to be sent',
    async () => (await sheetOf(message)).answers[0].mail.status === 'sent',
  )

test('an answer that is sent twice is mailed and kept once, and marks the message answered', async () => {
  const [desk, message] = [await support(), await aContactMessage({ message: unique('Hello') })]
  await waitForMail(desk.email, 'Order Status', { containing: message.email })
  const body = { text: 'Très bientôt <b>🎵\nשלום', seen: UNTOUCHED }
  const [one, other] = await Promise.all(
    [1, 2].map(() => must(desk.post(`${message.path}/answers`, body))),
  )
  expect(one).toEqual(other)

  const mail = await waitForMail(message.email, 'Re: your message')
  expect(mail.text).toContain('Très bientôt <b>🎵')
  expect(mail.html).not.toContain('<b>🎵')
  await untilSent(message)
  expect(await sheetOf(message)).toMatchObject({
    answered: true,
    answers: [{ text: body.text, staffName: 'Demo Support (support)' }],
  })
  expect(await answerMails(message)).toHaveLength(1)
})

test('of two colleagues who answer at once, one is warned and can then send all the same', async () => {
  const [people, message] = [[await support(), await admin()], await aContactMessage()]
  const path = `${message.path}/answers`
  const tries = await Promise.all(
    people.map((each) => each.post(path, { text: each.email, seen: UNTOUCHED })),
  )
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 409])
  const late = tries.findIndex(({ ok }) => !ok)
  expect(tries[late].error).toMatch(/^Demo (Admin|Support) .* has answered meanwhile/)
  expect(await answerMails(message)).toHaveLength(1)

  await must(people[late].post(path, { text: 'And also', seen: { answers: 1, answered: true } }))
  expect((await sheetOf(message)).answers).toHaveLength(2)
})

test('a message that a colleague only marked as answered warns too, and empty words are refused', async () => {
  const [desk, { path }] = [await support(), await aContactMessage()]
  await must(desk.patch(path, { answered: true }))
  const answer = (text) => desk.post(`${path}/answers`, { text, seen: UNTOUCHED })
  expect((await answer('Soon')).error).toMatch(/marked as answered/)
  expect(await answer(' ')).toMatchObject({ status: 400, error: 'Please write an answer' })
  expect((await answer('x'.repeat(5001))).error).toMatch(/at most 5000/)
})

test('an answer whose mail failed says so, waits on the morning page, and can be sent again', async () => {
  const [desk, message] = [await support(), await aContactMessage()]
  const send = () => must(desk.post(`${message.path}/answers`, { text: 'On Friday' }))
  const waiting = async () =>
    (await must(desk.get('/api/morning'))).tallies.find(({ key }) => key === 'answers').href
  await send()
  await untilSent(message)
  const [{ id }] = await answerMails(message)
  const letter = { heading: 'Again', paragraphs: [] }
  await sql(
    `update mails set status = 'failed', problem = '550 Mailbox full', letter = $2 where id = $1`,
    [id, letter],
  )
  expect((await sheetOf(message)).answers[0].mail).toEqual({
    status: 'failed',
    problem: '550 Mailbox full',
  })
  expect(await waiting()).toContain(message.id)

  await send()
  await untilSent(message)
  expect(await waiting()).not.toContain(message.id)
  expect(await answerMails(message)).toHaveLength(1)
})

test('a message leads to its sender’s orders, and says whether the address was only typed', async () => {
  const { id, customer } = await aPendingOrder()
  const { email } = customer
  const theirs = { customer: { id: customer.id }, orders: [{ id }] }
  expect(await sheetOf(await aContactMessage({ from: customer, email }))).toMatchObject({
    ...theirs,
    proof: 'own',
  })
  expect(await sheetOf(await aContactMessage({ email }))).toMatchObject({
    ...theirs,
    proof: 'typed',
  })
  expect(await sheetOf(await aContactMessage({ from: customer }))).toMatchObject({
    ...theirs,
    proof: 'other',
  })
  const other = await newCustomer()
  expect(await sheetOf(await aContactMessage({ from: other, email }))).toMatchObject({
    customer: { id: other.id },
    orders: [],
    proof: 'other',
  })
  expect(await sheetOf(await aContactMessage())).toMatchObject({
    customer: { account: null },
    proof: 'typed',
  })
})

test('a customer’s export has the answers, and deleting the account erases them', async () => {
  const [desk, customer] = [await support(), await newCustomer()]
  const messages = [
    await aContactMessage({ email: customer.email }),
    await aContactMessage({ from: customer }),
  ]
  const text = unique('An answer')
  for (const { path } of messages) await must(desk.post(`${path}/answers`, { text }))
  expect((await must(customer.get('/api/users/export'))).contact_answers).toMatchObject([
    { text },
    { text },
  ])

  await must((await admin()).delete(`/api/users/${customer.id}`))
  expect(await sql('select from contact_answers where text = $1', [text])).toEqual([])
  const addresses = messages.map(({ email }) => email)
  expect(
    await sql('select from mails where "to" = any($1) or reply_to = any($1)', [addresses]),
  ).toEqual([])
})
