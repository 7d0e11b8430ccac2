import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { logInByCode, mailedCode } from '../../support/mailed-code.ts'
import { admin, logIn, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { enrolledStaff, hasStaffPower, newStaff, unspentCode } from '../../support/staff.ts'
import { waitFor } from '../../support/wait-for.ts'

const ask = (email: string, client = visitor()) => client.post('/api/users/login-code', { email })
const verify = (email: string, code: string, more = {}) =>
  visitor().post('/api/users/login-code/verify', { email, code, ...more })
const other = (code: string) => String((Number(code) + 1) % 1e6).padStart(6, '0')
const times = <T>(count: number, work: () => Promise<T>) =>
  Promise.all(Array.from({ length: count }, work))
const kindsTo = async (email: string) =>
  (await sql('select kind from mails where "to" = $1', [email])).map(({ kind }) => kind)
const newestCode = '(select id from mailed_codes order by expires_at desc limit 1)'

test('a code makes a confirmed customer, and later logs the same one in', async () => {
  const email = newEmail()
  const code = await mailedCode(email)
  expect(await sql('select 1 from users where email = $1', [email])).toEqual([])
  const first = await must(
    verify(` ${email.toUpperCase()}`, code, { fullName: '李 明', role: 'admin' }),
  )
  expect(first).toMatchObject({
    user: { email, fullName: '李 明', role: 'customer', confirmed: true, mfaPassed: false },
    token: expect.any(String),
    exp: expect.any(Number),
  })
  expect(await kindsTo(email)).toEqual(['login-code'])

  const again = await logInByCode(email, 'Another Name')
  expect((await must(again.get('/api/users/me'))).user).toMatchObject({
    id: first.user.id,
    fullName: '李 明',
  })
  await waitForMail(email, 'New login', { containing: 'with a code' })
})

test('a code works once, in parallel too, and only for its address and its ten minutes', async () => {
  const email = newEmail()
  const code = await mailedCode(email)
  expect((await verify(newEmail(), code)).status).toBe(401)
  const statuses = (await times(8, () => verify(email, code))).map(({ status }) => status)
  expect(statuses.toSorted()).toEqual([200, 401, 401, 401, 401, 401, 401, 401])

  const late = await mailedCode(email)
  const [{ seconds }] = await sql(
    `select extract(epoch from expires_at - now())::int as seconds from mailed_codes where id = ${newestCode}`,
  )
  expect(seconds).toBeGreaterThan(540)
  expect(seconds).toBeLessThanOrEqual(600)
  await sql(`update mailed_codes set expires_at = now() where id = ${newestCode}`)
  expect((await verify(email, late)).error).toMatch(/lasts 10 minutes.*ask for a new one/)
})

test('a code allows five tries, however many arrive together, and a new one does not revive it', async () => {
  const { email, id } = await newCustomer()
  const code = await mailedCode(email)
  const answers = await times(12, () => verify(email, other(code)))
  expect(
    answers.flatMap(({ error }) => /(\d) tr(y|ies) left/.exec(error!)?.[1] ?? []).toSorted(),
  ).toEqual(['1', '2', '3', '4'])
  expect((await verify(email, code)).body.errors[0].code).toBe('code_spent')
  await waitFor('the security log', async () => {
    const events = `select 1 from security_events where user_id = $1 and event_type = 'failed_login'`
    return (await sql(events, [id])).length > 0
  })

  const fresh = await mailedCode(email)
  expect((await verify(email, code)).status).toBe(401)
  await times(3, () => verify(email, other(fresh)))
  expect((await verify(email, 'not six digits')).status).toBe(400)
  expect((await verify(email, fresh)).status).toBe(200)
})

test('an older code that arrives late still works, as pasted in any script, and ends the newer', async () => {
  const email = newEmail()
  const [older, newer] = [await mailedCode(email), await mailedCode(email)]
  const arabic = older.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[Number(digit)]!)
  const { user } = await must(verify(email, ` ${arabic.slice(0, 3)} ${arabic.slice(3)}\n`))
  expect(user.fullName).toBe(email.split('@')[0])
  expect((await verify(email, newer)).status).toBe(401)
})

test('nothing tells an address with an account from one without', async () => {
  async function story(email: string) {
    const unasked = await verify(email, '000000')
    const asked = await ask(email)
    const { subject, text } = await waitForMail(email, 'login code')
    const wrong = await verify(email, other(/\d{6}/.exec(text)![0]))
    const answers = [unasked, asked, wrong].map(({ status, body }) => ({ status, body }))
    return { answers, subject, text: text.replace(/\d{6}/g, '') }
  }
  expect(await story((await newCustomer()).email)).toEqual(await story(newEmail()))
})

test('neither the database nor the mail log holds a code, and the log forgets its mail', async () => {
  const email = newEmail()
  await sql(`create table public.seen_letters (letter text);
    create function keep_letter() returns trigger language plpgsql as
      'begin insert into seen_letters values (new.subject || new.letter::text); return new; end';
    create trigger keep_letter after insert on mails for each row
      when (new."to" = '${email}') execute function keep_letter()`)
  try {
    const code = await mailedCode(email)
    const [{ letter }] = await sql('select letter from seen_letters')
    const stored = await sql(`select * from mailed_codes where id = ${newestCode}`)
    const log = await must((await admin()).get(`/api/mails?where[to][equals]=${email}`))
    expect(log.docs).toHaveLength(1)
    expect(JSON.stringify([letter, stored, log])).not.toMatch(new RegExp(`\\b${code}\\b`))
    expect(JSON.stringify(stored)).not.toContain(email)
  } finally {
    await sql('drop function keep_letter cascade; drop table seen_letters')
  }
  await sql(`update mails set created_at = now() - interval '8 days' where "to" = $1`, [email])
  await runJob('prune-logins')
  expect(await kindsTo(email)).toEqual([])
})

test('an address gets five codes in ten minutes, which does not stop its owner’s own requests', async () => {
  const owner = await newCustomer()
  const statuses = (await times(7, () => ask(owner.email))).map(({ status }) => status)
  expect(statuses.toSorted()).toEqual([200, 200, 200, 200, 200, 429, 429])
  expect((await ask(owner.email, owner)).status).toBe(200)
})

test('one client cannot guess at address after address', async () => {
  const guesser = visitor()
  const answers = await times(61, () =>
    guesser.post('/api/users/login-code/verify', { email: newEmail(), code: '123456' }),
  )
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1)
})

test('the owner’s code voids the password, name, link and draft of a stranger’s sign-up', async () => {
  const [email, password, stranger] = [newEmail(), 'the stranger’s password', visitor()]
  const draft = { id: randomUUID(), editedAt: Date.now(), story: 'Not the owner’s words' }
  await must(stranger.post('/api/users', { email, password, fullName: 'Stranger', draft }))
  const link = tokenIn(await waitForMail(email, '', { containing: 'type=signup' }))

  const owner = await logInByCode(email, 'Owner')
  expect((await must(owner.get('/api/users/me'))).user).toMatchObject({
    fullName: 'Owner',
    confirmed: true,
  })
  expect((await must(owner.get('/api/drafts'))).drafts).toEqual([])
  expect((await stranger.post('/api/users/login', { email, password })).status).toBe(401)
  expect((await stranger.post(`/api/users/verify/${link}`)).status).toBe(403)
  await waitForMail(email, 'An unconfirmed password was removed')
})

test('a code leaves a confirmed password alone, and neither heeds nor lifts its lock', async () => {
  const { email, password } = await newCustomer()
  await logInByCode(email)
  await logIn({ email, password })
  await times(5, () => visitor().post('/api/users/login', { email, password: 'wrong' }))
  await logInByCode(email)
  expect((await visitor().post('/api/users/login', { email, password })).status).toBe(423)
})

test.each(['editor', 'support', 'admin'] as const)(
  'a code gives the role %s no power, with or without an authenticator',
  async (role) => {
    const [enrolled, unenrolled] = [await enrolledStaff(role), await newStaff(role)]
    try {
      const byCode = await logInByCode(enrolled.email)
      const refusals = [
        await byCode.post('/api/mfa/verify', { code: await unspentCode(enrolled) }),
        await byCode.post('/api/mfa/recover', { code: enrolled.recoveryCodes[0] }),
        await (await logInByCode(unenrolled.email)).post('/api/mfa/enrol'),
      ]
      expect(refusals.map(({ body }) => body.errors[0].code)).toEqual(
        Array(3).fill('needs_password'),
      )
      expect(await hasStaffPower(byCode)).toBe(false)
      expect((await byCode.get('/cms')).headers.get('location')).toMatch(/^\/auth/)

      const proof = { code: await mailedCode(enrolled.email), password: 'another long password' }
      expect((await byCode.post('/api/users/change-password', proof)).status).toBe(403)
      expect((await enrolled.post('/api/mfa/recovery-codes', proof)).status).toBe(403)
    } finally {
      for (const { id } of [enrolled, unenrolled])
        await must((await admin()).patch(`/api/users/${id}`, { role: 'customer' }))
    }
  },
)

test('a login by code gains nothing by a promotion, and an invitation outlasts a code', async () => {
  const [boss, promoted, email] = [await admin(), await logInByCode(), newEmail()]
  await must(boss.patch(`/api/users/${promoted.id}`, { role: 'editor' }))
  const { doc } = await must(boss.post('/api/users', { email, fullName: 'Ed', role: 'editor' }))
  try {
    expect((await promoted.post('/api/mfa/enrol')).status).toBe(403)
    const token = tokenIn(await waitForMail(email, 'invited'))
    expect((await (await logInByCode(email)).post('/api/mfa/enrol')).status).toBe(403)
    const { user } = await must(
      visitor().post('/api/users/reset-password', { token, password: 'a long password' }),
    )
    expect(user).toMatchObject({ fullName: 'Ed', role: 'editor' })
  } finally {
    for (const { id } of [promoted, doc]) await must(boss.delete(`/api/users/${id}`))
  }
})
