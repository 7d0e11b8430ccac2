import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { newArtist } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { admin, editor, logIn, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { enrolledStaff, hasStaffPower } from '../../support/staff.ts'

const LAST_ADMIN = 'The shop needs at least one admin. Make someone else an admin first.'

async function auditOf(email: string) {
  const rows = await sql(
    'select summary from audit_records where summary like $1 order by created_at',
    [`%${email}%`],
  )
  return rows.map(({ summary }) => summary)
}

test('an invited editor chooses a password, and still has to enrol', async () => {
  const email = newEmail('editor')
  await must((await admin()).post('/api/users', { email, fullName: 'Test Editor', role: 'editor' }))
  const containing = 'invited as an editor'
  const token = tokenIn(await waitForMail(email, 'You are invited', { containing }))
  const invited = visitor()
  const { user } = await must(
    invited.post('/api/users/reset-password', { token, password: 'my own password' }),
  )
  expect(user).toMatchObject({ role: 'editor', confirmed: true, mfaPassed: false })
  expect(await hasStaffPower(invited)).toBe(false)
  expect(await auditOf(email)).toEqual([`Invited ${email} as editor`])
})

test('an artist is invited to one profile, which nobody else can have', async () => {
  const boss = await admin()
  const { id: artist } = await newArtist({ _status: 'draft' })
  const invite = (more: object) =>
    boss.post('/api/users', {
      email: newEmail('artist'),
      fullName: 'Test Artist',
      role: 'artist',
      ...more,
    })
  expect((await invite({})).error).toBe('Please choose an artist profile')
  const { doc } = await must(invite({ artist }))
  expect(doc).toMatchObject({ role: 'artist', artist })
  expect((await invite({ artist })).error).toBe('This artist profile already has an account.')
  expect(
    (await must(boss.patch(`/api/users/${doc.id}`, { role: 'customer' }))).doc.artist,
  ).toBeNull()
})

test('nobody but an admin gives a role, to themselves or to others', async () => {
  const [customer, other] = await Promise.all([newCustomer(), editor()])
  for (const who of [customer, other]) {
    for (const { id } of [customer, other]) {
      expect((await who.patch(`/api/users/${id}`, { role: 'admin' })).status).toBe(403)
    }
  }
  expect(
    (await other.post('/api/users', { email: newEmail(), fullName: 'Test', role: 'admin' })).ok,
  ).toBe(false)
  expect((await other.delete(`/api/users/${customer.id}`)).status).toBe(403)
  expect(
    await sql(`select 1 from users where id = any($1) and role = 'admin'`, [
      [customer.id, other.id],
    ]),
  ).toEqual([])
})

test('an editor who loses the role loses its power at once, on the record', async () => {
  const person = await enrolledStaff('editor')
  await must(
    (await admin()).patch(`/api/users/${person.id}?select[email]=true`, { role: 'customer' }),
  )
  expect(await hasStaffPower(person)).toBe(false)
  expect(await auditOf(person.email)).toEqual([
    `Changed the role of ${person.email} from Customer to Editor`,
    `Changed the role of ${person.email} from Editor to Customer`,
  ])
  await expect
    .poll(() =>
      sql(`select 1 from security_events where user_id = $1 and event_type = 'role_changed'`, [
        person.id,
      ]),
    )
    .toHaveLength(2)
})

test('the last two admins cannot both step down, and the last cannot leave', async () => {
  const pair = await Promise.all([enrolledStaff('admin'), enrolledStaff('admin')])
  // Admins with an open invitation do not count, which takes the others out without ending their logins.
  const others = await sql(
    `update users set confirmed = false where role = 'admin' and confirmed and id <> all($1) returning id`,
    [pair.map(({ id }) => id)],
  )
  try {
    const responses = await Promise.all(
      pair.map((each) => each.patch(`/api/users/${each.id}`, { role: 'editor' })),
    )
    expect(responses.map(({ error }) => error).sort()).toEqual([LAST_ADMIN, undefined])
    const last = pair[responses.findIndex(({ ok }) => !ok)]!
    expect(
      (await last.post('/api/users/delete-account', { currentPassword: last.password })).error,
    ).toBe(LAST_ADMIN)
    expect((await last.delete(`/api/users/${last.id}`)).status).toBe(403)
    expect((await last.delete(`/api/users?where[id][equals]=${last.id}`)).status).toBe(403)
  } finally {
    await sql('update users set confirmed = true where id = any($1)', [others.map(({ id }) => id)])
  }
})

test('create-admin makes an admin who can log in, and takes over no account unasked', async () => {
  const email = newEmail('admin')
  const command = (...args: string[]) =>
    runCommand(['create-admin', ...args], { DATA_DIR: shopDir() })
  const made = await command(email, '--name', 'Test Admin')
  const password = /Password.*: (\S+)/.exec(made.stdout)?.[1] ?? made.stderr
  const status = await must((await logIn({ email, password })).get('/api/check-admin-mfa'))
  expect(status).toMatchObject({ isAdmin: true, mfaEnabled: false })
  expect(await auditOf(email)).toHaveLength(1)

  const again = await command(email)
  expect(again.code).toBe(1)
  expect(again.stderr).toContain('already has an account')
})
