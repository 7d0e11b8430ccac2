import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { mailsTo, tokenIn, waitForMail } from '../../support/inbox.ts'
import { logIn, newEmail, visitor } from '../../support/people.ts'

const password = 'a long enough password'

async function signUp(more: object = {}) {
  const [browser, email] = [visitor(), newEmail()]
  const { doc } = await must(
    browser.post('/api/users', { email, password, fullName: 'Test Customer', ...more }),
  )
  return { browser, email, doc, token: tokenIn(await waitForMail(email, 'Confirm your email')) }
}

test.each([
  [{ email: 'not an address' }, 'Invalid email address'],
  [{ password: '1234567' }, 'Password must be at least 8 characters'],
  [{ password: 'x'.repeat(201) }, 'Password must be at most 200 characters'],
  [{ fullName: '   ' }, 'Please enter your full name'],
  [{ fullName: 'x'.repeat(101) }, 'Name must be less than 100 characters'],
])('a sign-up with a bad field is told what is wrong (%#)', async (bad, message) => {
  const response = await visitor().post('/api/users', {
    email: newEmail(),
    password,
    fullName: 'Test',
    ...bad,
  })
  expect([response.status, response.error]).toEqual([400, message])
})

test('stray spaces, capitals and either way of typing an accent all reach the same account', async () => {
  const email = newEmail()
  const typed = {
    email: ` ${email.toUpperCase()} `,
    password: 'café 🎵 song',
    fullName: ' 李 🎵\0 ',
  }
  const { doc } = await must(visitor().post('/api/users', typed))
  expect(doc).toMatchObject({ email, fullName: '李 🎵' })
  await must(visitor().post(`/api/users/verify/${tokenIn(await waitForMail(email))}`))
  const person = await logIn({
    email: email.toUpperCase(),
    password: typed.password.normalize('NFD'),
  })
  expect(person.id).toBe(doc.id)
})

test('someone who asks for a role gets an unconfirmed customer account, and first-register is closed', async () => {
  const { doc, email } = await signUp({ role: 'admin', confirmed: true, _verified: true })
  expect(doc).toMatchObject({ role: 'customer', confirmed: false })
  expect((await visitor().post('/api/users/login', { email, password })).error).toBe(
    'Please verify your email before logging in. Check your inbox.',
  )
  const first = { email: newEmail(), password, fullName: 'Test', role: 'admin' }
  expect((await visitor().post('/api/users/first-register', first)).status).toBe(401)
})

test('of several sign-ups with one address at once, one makes the account', async () => {
  const body = { email: newEmail(), password, fullName: 'Test' }
  const responses = await Promise.all([1, 2, 3].map(() => visitor().post('/api/users', body)))
  const taken = 'An account with this email already exists. Please login instead.'
  expect(responses.map(({ error }) => error).sort()).toEqual([taken, taken, undefined])
})

test('the link logs in the browser that signed up, once, even after a scanner has used it', async () => {
  const { browser, token, doc } = await signUp()
  const scanner = visitor()
  expect(await must(scanner.post('/api/users/preview-link', { token }))).toMatchObject({
    sameBrowser: false,
  })
  expect(await sql('select confirmed from users where id = $1', [doc.id])).toEqual([
    { confirmed: false },
  ])
  expect((await must(scanner.post(`/api/users/verify/${token}`))).user).toBeUndefined()
  expect((await must(scanner.get('/api/users/me'))).user).toBeNull()

  expect((await must(browser.post(`/api/users/verify/${token}`))).user.id).toBe(doc.id)
  await must(browser.post('/api/users/logout'))
  await must(browser.post(`/api/users/verify/${token}`))
  expect((await must(browser.get('/api/users/me'))).user).toBeNull()
})

test('another browser gets the draft and the way back with the password, and a logout keeps it', async () => {
  const draft = {
    id: randomUUID(),
    step: 'review',
    story: 'We met at the lake.',
    editedAt: Date.now(),
  }
  const { token } = await signUp({ draft, next: '/create' })
  const phone = visitor()
  expect((await must(phone.post('/api/users/preview-link', { token }))).next).toBe('/create')
  expect((await phone.post(`/api/users/verify/${token}`, { password: 'a guess' })).status).toBe(401)
  await must(phone.post(`/api/users/verify/${token}`, { password }))
  expect((await must(phone.get('/api/draft'))).draft).toMatchObject(draft)

  await must(phone.post('/api/users/logout'))
  await must(phone.post(`/api/users/verify/${token}`, { password }))
  expect((await must(phone.get('/api/draft'))).draft).toMatchObject(draft)
})

test('the owner of an address that someone else registered takes it over, and shuts them out', async () => {
  const { browser: squatter, email, token: theirLink } = await signUp({ next: '//other.example' })
  const owner = visitor()
  expect((await must(owner.post('/api/users/preview-link', { token: theirLink }))).next).toBeNull()
  await must(owner.post('/api/users/forgot-password', { email }))
  const token = tokenIn(await waitForMail(email, 'Reset your password'))
  const { user } = await must(
    owner.post('/api/users/reset-password', { token, password: 'my own password' }),
  )
  expect(user.confirmed).toBe(true)
  expect((await squatter.post('/api/users/login', { email, password })).status).toBe(401)
  expect((await squatter.post(`/api/users/verify/${theirLink}`)).status).toBe(403)
})

test('an expired link can be sent again, but not so often as to fill an inbox', async () => {
  const { email, doc, token } = await signUp({ next: '/create' })
  await sql('update account_links set expires_at = now() where user_id = $1', [doc.id])
  expect((await visitor().post(`/api/users/verify/${token}`)).status).toBe(403)

  const resend = () => visitor().post('/api/users/resend-confirmation', { email })
  await must(resend())
  await waitForMail(email, 'Confirm your email', { count: 2 })
  // The inbox cannot order two mails of the same second.
  const fresh = (await mailsTo(email)).map(tokenIn).find((each) => each !== token)
  expect((await must(visitor().post('/api/users/preview-link', { token: fresh }))).next).toBe(
    '/create',
  )
  expect(
    (await visitor().post('/api/users/reset-password', { token: fresh, password })).status,
  ).toBe(403)
  const more = await Promise.all([1, 2, 3, 4, 5].map(resend))
  expect(more.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429])
})

test('an account that nobody confirmed is removed after 30 days', async () => {
  const [abandoned, confirmed] = await Promise.all([signUp(), signUp()])
  await must(visitor().post(`/api/users/verify/${confirmed.token}`))
  const ids = [abandoned.doc.id, confirmed.doc.id]
  await sql(`update users set created_at = now() - interval '31 days' where id = any($1)`, [ids])
  await sql('update account_links set expires_at = now() where user_id = any($1)', [ids])
  await runJob('prune-unconfirmed-accounts')
  expect(await sql('select id from users where id = any($1)', [ids])).toEqual([
    { id: confirmed.doc.id },
  ])
})
