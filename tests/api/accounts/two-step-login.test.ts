import { generate } from 'otplib'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { sql } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { admin, logIn, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { enrolledStaff, hasStaffPower, newStaff, unspentCode } from '../../support/staff.ts'

const INVALID = 'Invalid code. Please try again.'
const LOCKED = 'Too many wrong codes. Please try again in 15 minutes.'
const staleCode = (secret: string) => generate({ secret, epoch: 1_000_000 })

test('an admin has power only after enrolling, and the secret is not readable in the database', async () => {
  const person = await newStaff('admin')
  const status = () => must(person.get('/api/check-admin-mfa'))
  expect(await status()).toMatchObject({
    isAdmin: true,
    mfaRequired: true,
    mfaEnabled: false,
    factors: [],
  })
  const { secret, uri } = await must(person.post('/api/mfa/enrol'))
  expect(new URL(uri).searchParams.get('secret')).toBe(secret)
  expect((await must(person.post('/api/mfa/enrol'))).secret).toBe(secret)
  const rival = await logIn(person)
  const { secret: rivalSecret } = await must(rival.post('/api/mfa/enrol'))
  expect(rivalSecret).not.toBe(secret)
  expect((await person.post('/api/mfa/verify', { code: '12ab' })).status).toBe(400)
  expect(await hasStaffPower(person)).toBe(false)

  const code = (await generate({ secret })).replace(/^.../, '$& ')
  const { recoveryCodes } = await must(person.post('/api/mfa/verify', { code }))
  expect(await hasStaffPower(person)).toBe(true)
  expect(await status()).toMatchObject({
    mfaEnabled: true,
    factors: [{ factorType: 'totp', status: 'verified' }],
  })
  expect(
    (await rival.post('/api/mfa/verify', { code: await generate({ secret: rivalSecret }) })).error,
  ).toBe(INVALID)

  const stored = JSON.stringify(
    await sql('select * from authenticators where user_id = $1', [person.id]),
  )
  expect(stored).toContain('sealed_secret')
  for (const text of [secret, recoveryCodes[0].replaceAll('-', '')])
    expect(stored).not.toContain(text)
})

test('a customer needs no authenticator and cannot set one up', async () => {
  const customer = await newCustomer()
  expect(await must(customer.get('/api/check-admin-mfa'))).toMatchObject({
    isAdmin: false,
    mfaRequired: false,
  })
  expect((await customer.post('/api/mfa/enrol')).status).toBe(403)
})

test("an admin's password alone opens nothing, by cookie, token, enrolling again or a reset", async () => {
  const person = await enrolledStaff('admin')
  const { email, password } = person
  const thief = await logIn(person)
  await thief.patch(`/api/users/${person.id}`, { mfaPassed: true })
  const { token } = await must(thief.get('/api/users/me'))
  expect(await hasStaffPower(thief)).toBe(false)
  expect((await visitor().get('/api/mails', { authorization: `JWT ${token}` })).status).toBe(403)
  for (const method of ['GET', 'POST']) {
    const { headers } = await thief.send(method, '/cms/collections/orders')
    expect(headers.get('location')).toBe('/auth?next=%2Fcms%2Fcollections%2Forders')
  }
  const body = { currentPassword: password, password, email: newEmail() }
  for (const path of [
    'mfa/enrol',
    'mfa/recovery-codes',
    'users/change-password',
    'users/change-email',
    'users/delete-account',
    `users/${person.id}/reset-mfa`,
  ]) {
    expect((await thief.post(`/api/${path}`, body)).status, path).toBe(403)
  }

  await must(thief.post('/api/users/forgot-password', { email }))
  const link = tokenIn(await waitForMail(email, 'Reset'))
  await must(thief.post('/api/users/reset-password', { token: link, password }))
  expect(await hasStaffPower(thief)).toBe(false)
  expect((await thief.post('/api/mfa/enrol')).status).toBe(403)
})

test('a code works once, even from several logins at once, and opens only that login for 16 hours', async () => {
  const person = await enrolledStaff('editor')
  const logins = await Promise.all([1, 2, 3].map(() => logIn(person)))
  expect((await logins[0]!.post('/api/mfa/verify', { code: person.spentCode })).error).toBe(INVALID)
  const code = await unspentCode(person)
  await Promise.all(logins.map((login) => login.post('/api/mfa/verify', { code })))
  expect((await Promise.all(logins.map(hasStaffPower))).sort()).toEqual([false, false, true])

  await must(person.post('/api/users/refresh-token'))
  expect(await hasStaffPower(person)).toBe(true)
  await sql(
    `update logins set mfa_passed_at = mfa_passed_at - interval '16 hours' where user_id = $1`,
    [person.id],
  )
  expect(await hasStaffPower(person)).toBe(false)
})

test('guessed codes are stopped at five, and neither a new login nor a reset gives more', async () => {
  const person = await enrolledStaff('editor')
  const thief = await logIn(person)
  const code = await staleCode(person.secret)
  const responses = await Promise.all(
    Array.from({ length: 12 }, () => thief.post('/api/mfa/verify', { code })),
  )
  expect(responses.map(({ error }) => error).sort()).toEqual([
    ...Array(4).fill(INVALID),
    ...Array(8).fill(LOCKED),
  ])
  await waitForMail(person.email, 'Too many wrong codes')
  await expect
    .poll(() =>
      sql(`select 1 from security_events where user_id = $1 and event_type = 'failed_code'`, [
        person.id,
      ]),
    )
    .toHaveLength(5)

  await must(thief.post('/api/users/forgot-password', { email: person.email }))
  const token = tokenIn(await waitForMail(person.email, 'Reset'))
  await must(thief.post('/api/users/reset-password', { token, password: person.password }))
  const again = await logIn(person)
  expect((await again.post('/api/mfa/verify', { code: await unspentCode(person) })).error).toBe(
    LOCKED,
  )
  expect((await again.post('/api/mfa/recover', { code: person.recoveryCodes[0] })).error).toBe(
    LOCKED,
  )
})

test('someone who lost their phone gets in once with a recovery code and moves to a new phone', async () => {
  const person = await enrolledStaff('editor')
  const [first, second] = person.recoveryCodes
  const [laptop, other] = await Promise.all([logIn(person), logIn(person)])
  await must(laptop.post('/api/mfa/recover', { code: ` ${first!.toLowerCase()} ` }))
  expect(await must(laptop.get('/api/check-admin-mfa'))).toMatchObject({
    mfaPassed: true,
    recoveryCodesLeft: 9,
  })
  expect((await other.post('/api/mfa/recover', { code: first })).error).toBe(INVALID)
  await waitForMail(person.email, 'A recovery code was used')

  const { secret } = await must(laptop.post('/api/mfa/enrol'))
  const moved = await must(laptop.post('/api/mfa/verify', { code: await generate({ secret }) }))
  expect(await hasStaffPower(person)).toBe(false)
  expect((await other.post('/api/mfa/verify', { code: await unspentCode(person) })).error).toBe(
    INVALID,
  )
  expect((await other.post('/api/mfa/recover', { code: second })).error).toBe(INVALID)

  const { recoveryCodes } = await must(
    laptop.post('/api/mfa/recovery-codes', { currentPassword: person.password }),
  )
  expect((await other.post('/api/mfa/recover', { code: moved.recoveryCodes[0] })).error).toBe(
    INVALID,
  )
  await must(other.post('/api/mfa/recover', { code: recoveryCodes[0] }))
})

test.each([
  [
    'an admin',
    async ({ id }: { id: string }) => (await (await admin()).post(`/api/users/${id}/reset-mfa`)).ok,
  ],
  [
    'the command line',
    async ({ email }: { email: string }) =>
      (await runCommand(['reset-mfa', email], { DATA_DIR: shopDir() })).code === 0,
  ],
])('%s resets an authenticator, on the record', async (_who, reset) => {
  const person = await enrolledStaff('editor')
  expect(await reset(person)).toBe(true)
  expect((await must(person.get('/api/users/me'))).user).toBeNull()
  expect((await (await logIn(person)).post('/api/mfa/enrol')).status).toBe(200)
  const summary = `Reset the two-step login of ${person.email}`
  expect(await sql('select 1 from audit_records where summary = $1', [summary])).toHaveLength(1)
})
