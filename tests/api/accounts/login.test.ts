import { expect, test } from 'vitest'
import { type Client, must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import {
  admin,
  logIn,
  newCustomer,
  newEmail,
  signUpCustomer,
  visitor,
} from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

const INVALID = 'Invalid email or password. Please try again.'
const LOCKED =
  'Account temporarily locked due to multiple failed login attempts. Please try again in 15 minutes.'

const attempt = (email: string, password = 'a wrong guess') =>
  visitor().post('/api/users/login', { email, password })
const times = <T>(count: number, work: () => Promise<T>) =>
  Promise.all(Array.from({ length: count }, work))
const whoIs = async (client: Client) => (await must(client.get('/api/users/me'))).user?.id
const mailCount = async (email: string, kind: string) =>
  (await sql('select 1 from mails where "to" = $1 and kind = $2', [email, kind])).length

test('a login is a hidden cookie, and a token that a program can send, renew and end', async () => {
  const { email, password, id } = await signUpCustomer()
  const { body, headers } = await attempt(email, password)
  for (const cookie of headers.getSetCookie()) expect(cookie).toMatch(/HttpOnly.*SameSite=Lax/)
  expect(headers.getSetCookie()).toHaveLength(2)

  const withToken = (token: string) => ({ authorization: `JWT ${token}` })
  const me = async (token: string) => (await visitor().get('/api/users/me', withToken(token))).body
  expect(await me(body.token)).toMatchObject({ user: { id }, token: body.token, exp: body.exp })
  const [head, claims, signature] = body.token.split('.')
  const longer = { ...JSON.parse(Buffer.from(claims, 'base64url').toString()), exp: body.exp + 1 }
  const altered = [head, Buffer.from(JSON.stringify(longer)).toString('base64url'), signature].join(
    '.',
  )
  expect((await me(altered)).user).toBeNull()

  const renewed = await must(visitor().post('/api/users/refresh-token', {}, withToken(body.token)))
  await must(visitor().post('/api/users/logout', {}, withToken(renewed.refreshedToken)))
  expect((await me(body.token)).user).toBeNull()
})

test('five wrong passwords lock the account for 15 minutes, with a warning beforehand', async () => {
  const { email, password, id } = await signUpCustomer()
  const responses = []
  for (let count = 0; count < 5; count++) responses.push((await attempt(email)).body.errors[0])
  expect(responses.map(({ message, warning }) => [message, warning])).toEqual([
    [INVALID, undefined],
    [INVALID, undefined],
    [INVALID, '2 attempts remaining before your account is locked for 15 minutes.'],
    [INVALID, '1 attempt remaining before your account is locked for 15 minutes.'],
    [LOCKED, undefined],
  ])
  expect((await attempt(email, password)).error).toBe(LOCKED)
  const events = await waitFor('the events', async () => {
    const rows = await sql('select event_type from security_events where user_id = $1 order by 1', [
      id,
    ])
    return rows.length >= 6 && rows.map((row) => row.event_type)
  })
  expect(events).toEqual(['account_locked', ...Array(5).fill('failed_login')])

  const letPass = (minutes: number) =>
    sql(
      `update failed_attempts set expires_at = expires_at - make_interval(mins => $2)
       where key = 'password:' || encode(sha256(convert_to($1, 'utf8')), 'hex')`,
      [email, minutes],
    )
  await letPass(14)
  expect((await attempt(email, password)).error).toBe(LOCKED)
  await letPass(1)
  expect((await attempt(email, password)).status).toBe(200)
})

test('guesses sent all at once get no more tries than guesses sent one by one, and an admin can unlock', async () => {
  const customer = await signUpCustomer()
  const { email, password } = customer
  const responses = await times(12, () => attempt(email))
  expect(responses.filter(({ error }) => error === INVALID)).toHaveLength(4)
  expect(responses.filter(({ error }) => error === LOCKED)).toHaveLength(8)

  expect((await customer.post('/api/users/unlock', { email })).status).toBe(403)
  expect((await attempt(email, password)).error).toBe(LOCKED)
  await must((await admin()).post('/api/users/unlock', { email }))
  expect((await attempt(email, password)).status).toBe(200)
})

test('an address without an account gets the same response as any other', async () => {
  const email = newEmail()
  expect((await times(5, () => attempt(email))).map(({ error }) => error).sort()).toEqual([
    LOCKED,
    ...Array(4).fill(INVALID),
  ])
  expect((await visitor().post('/api/users/forgot-password', { email })).status).toBe(200)
  expect(await mailCount(email, 'link-recovery')).toBe(0)
})

test('logins, renewals and a change of name at the same time all hold, until a logout everywhere', async () => {
  const customer = await signUpCustomer()
  const [devices] = await Promise.all([
    times(8, () => logIn(customer)),
    times(8, () => must(customer.post('/api/users/refresh-token'))),
    must(customer.patch(`/api/users/${customer.id}`, { fullName: 'New Name' })),
  ])
  expect(await Promise.all(devices.map(whoIs))).toEqual(Array(8).fill(customer.id))
  expect((await must(customer.get('/api/users/me'))).user.fullName).toBe('New Name')

  await must(customer.post('/api/users/logout'))
  expect(await whoIs(devices[0]!)).toBe(customer.id)
  await must(devices[0]!.post('/api/users/logout?allSessions=true'))
  expect(await Promise.all(devices.map(whoIs))).toEqual(Array(8).fill(undefined))
})

test('renewal cannot keep a login beyond 90 days', async () => {
  const customer = await signUpCustomer()
  await sql(`update logins set created_at = now() - interval '89 days' where user_id = $1`, [
    customer.id,
  ])
  const { exp } = await must(customer.post('/api/users/refresh-token'))
  expect(Math.round((exp - Date.now() / 1000) / 3600)).toBe(24)
  await sql('update logins set expires_at = now() where user_id = $1', [customer.id])
  expect((await customer.post('/api/users/refresh-token')).status).toBe(401)
})

test('only a login from a new device sends a mail', async () => {
  const customer = await signUpCustomer()
  const { email, password } = customer
  await must(customer.post('/api/users/logout'))
  await must(customer.post('/api/users/login', { email, password }))
  expect(await mailCount(email, 'new-device')).toBe(0)

  const phone = visitor()
  await must(
    phone.post(
      '/api/users/login',
      { email, password },
      { 'user-agent': 'Mozilla/5.0 (iPhone) Safari/605' },
    ),
  )
  const { text } = await waitForMail(email, 'New login')
  expect(text).toContain('Safari on iPhone')
  expect(text).toContain(phone.address)
})

test('a reset link works once, lifts the lock and ends other logins', async () => {
  const customer = await signUpCustomer()
  const { email, id } = customer
  await times(5, () => attempt(email))
  await must(visitor().post('/api/users/forgot-password', { email }))
  const token = tokenIn(
    await waitForMail(email, 'Reset', { containing: '/auth#type=recovery&token=' }),
  )
  const reset = (password: string) =>
    visitor().post('/api/users/reset-password', { token, password })
  expect((await reset('short')).error).toBe('Password must be at least 8 characters')

  const responses = await times(3, () => reset('a fresh password'))
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 403, 403])
  expect(await whoIs(customer)).toBeUndefined()
  expect((await attempt(email, 'a fresh password')).status).toBe(200)
  expect(await mailCount(email, 'password-changed')).toBe(1)
  await expect
    .poll(() =>
      sql(`select 1 from security_events where user_id = $1 and event_type = 'password_reset'`, [
        id,
      ]),
    )
    .toHaveLength(1)
})

test('logins racing a password change neither survive it nor bring the old password back', async () => {
  const customer = await signUpCustomer()
  const { email, password: currentPassword } = customer
  const racers = [visitor(), visitor(), visitor()]
  await Promise.all([
    must(
      customer.post('/api/users/change-password', {
        currentPassword,
        password: 'a fresh password',
      }),
    ),
    ...racers.map(async (racer, place) => {
      // Each tries once more than the last, so that some arrive before the change and some after.
      for (let round = 0; round <= place; round++) {
        if (!(await racer.post('/api/users/login', { email, password: currentPassword })).ok) return
      }
    }),
  ])
  expect(await Promise.all([customer, ...racers].map(whoIs))).toEqual([
    customer.id,
    undefined,
    undefined,
    undefined,
  ])
  expect((await attempt(email, currentPassword)).error).toBe(INVALID)
  expect((await attempt(email, 'a fresh password')).status).toBe(200)
  await waitForMail(email, 'Your password was changed')
})

test('a new password or email needs the current password, by every route', async () => {
  const customer = await signUpCustomer()
  for (const change of [{ password: 'a fresh password' }, { email: newEmail() }]) {
    for (const who of [customer, await admin()]) {
      expect((await who.patch(`/api/users/${customer.id}`, change)).error).toMatch(
        /needs the current password/,
      )
      expect((await who.patch(`/api/users?where[id][equals]=${customer.id}`, change)).ok).toBe(
        false,
      )
    }
    const path = `/api/users/change-${Object.keys(change)[0]}`
    expect((await customer.post(path, change)).error).toBe('Please enter your password')
    expect((await customer.post(path, { ...change, currentPassword: 'a guess' })).error).toBe(
      'That is not your current password.',
    )
  }
  expect((await attempt(customer.email)).body.errors[0].warning).toMatch(/^2 attempts/)
  expect((await attempt(customer.email, customer.password)).status).toBe(200)
})

test('an email changes only once the new address is confirmed, and the old one is told', async () => {
  const [customer, other] = await Promise.all([signUpCustomer(), signUpCustomer()])
  const { email: old, password } = customer
  const ask = (email: string) =>
    customer.post('/api/users/change-email', { email, currentPassword: password })
  expect((await ask(other.email)).status).toBe(409)
  await must(visitor().post('/api/users/forgot-password', { email: old }))
  const oldLink = tokenIn(await waitForMail(old, 'Reset'))

  const email = newEmail()
  await must(ask(email))
  await waitForMail(old, 'Your email is being changed', { containing: email })
  expect((await must(customer.get('/api/users/me'))).user.email).toBe(old)
  await must(
    visitor().post('/api/users/confirm-email', { token: tokenIn(await waitForMail(email)) }),
  )
  expect((await attempt(email, password)).body.user.id).toBe(customer.id)
  expect(
    (await visitor().post('/api/users/reset-password', { token: oldLink, password })).status,
  ).toBe(403)
})

test('a program changes its own password by updating the account, and nobody else’s', async () => {
  const [customer, other] = [await newCustomer(), await newCustomer({ password: 'shared words' })]
  const path = `/api/users/${customer.id}`
  const change = { password: 'a fresh password', currentPassword: customer.password }
  const refusal = async (more: object) => (await customer.patch(path, { ...change, ...more })).error

  expect(await refusal({ currentPassword: 'a guess' })).toBe('That is not your current password.')
  expect(await refusal({ password: 'short' })).toBe('Password must be at least 8 characters')
  expect(await refusal({ role: 'admin' })).toMatch(/request of its own/)
  expect((await other.patch(path, { ...change, currentPassword: other.password })).status).toBe(403)
  expect((await (await admin()).patch(path, change)).status).toBe(400)

  expect((await customer.patch(path, change)).body.doc.email).toBe(customer.email)
  expect((await attempt(customer.email, customer.password)).error).toBe(INVALID)
  expect((await attempt(customer.email, change.password)).status).toBe(200)
  await waitForMail(customer.email, 'Your password was changed')
})
