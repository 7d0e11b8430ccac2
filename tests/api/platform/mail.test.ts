import { describe, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { sql } from '../../support/database.ts'
import { aFailedMail, tokenIn, waitForMail } from '../../support/inbox.ts'
import { demoServices, liveSettings } from '../../support/live-settings.ts'
import { admin, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { control } from '../../support/shop.ts'
import { ELSEWHERE, ownCertificate, startSmtpServer } from '../../support/smtp-server.ts'

const NO_MAILBOX = { at: 'RCPT', reply: '550 5.1.1 User unknown' } as const

/** Puts a server of the test's own where the shop's inbox was. */
async function replaceInbox() {
  await control('inbox/stop')
  onTestFinished(() => control('inbox/start'))
  return startSmtpServer({ port: Number(new URL(demoServices().SMTP_URL).port) })
}

const signUp = (email: string) =>
  must(visitor().post('/api/users', { email, password: 'a long password', fullName: 'Ann' }))
const logged = async (email: string) =>
  (await must((await admin()).get(`/api/mails?where[to][equals]=${email}`))).docs[0]
const sendAgain = async ({ id }) => (await admin()).post(`/api/mails/${id}/send-again`)

test('mail outlasts a provider that is sandboxed, over its quota or not relaying', async () => {
  const smtp = await replaceInbox()
  for (const refusal of [
    { at: 'DATA', reply: '554 Message rejected: Email address is not verified' },
    { at: 'DATA', reply: '550 5.4.5 Daily user sending limit exceeded' },
    { at: 'RCPT', reply: '554 5.7.1 Relay access denied' },
  ] as const)
    smtp.refusals.set(newEmail(), refusal)
  const addresses = [...smtp.refusals.keys()]
  await Promise.all(addresses.map(signUp))
  for (const [email, { reply }] of smtp.refusals) {
    await expect.poll(async () => (await logged(email)).problem).toContain(reply)
    expect((await logged(email)).status).toBe('retrying')
  }
  expect((await sendAgain(await logged(addresses[0]))).error).toContain('still trying')

  smtp.refusals.clear()
  for (const email of addresses) {
    await expect.poll(() => logged(email), { timeout: 120_000 }).toMatchObject({ status: 'sent' })
    expect(smtp.mailsTo(email)).toHaveLength(1)
  }
})

test('a bad recipient is given up, and an admin can send the mail again, once', async () => {
  const smtp = await replaceInbox()
  const addresses = [newEmail(), newEmail(), newEmail()]
  for (const email of addresses) smtp.refusals.set(email, NO_MAILBOX)
  await Promise.all(addresses.map(signUp))
  for (const email of addresses)
    await expect.poll(() => logged(email)).toMatchObject({ status: 'failed' })
  smtp.refusals.clear()
  const [alone, withTheRest, tooLate] = addresses

  const mail = await logged(alone)
  const twice = await Promise.all([sendAgain(mail), sendAgain(mail)])
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409])
  await expect.poll(() => logged(alone)).toMatchObject({ status: 'sent', problem: null })
  expect((await sendAgain(mail)).error).toContain('has been sent')
  expect((await logged(withTheRest)).status).toBe('failed')

  const expire = `jsonb_set(letter, '{linkExpiresAt}', '"2020-01-01T00:00:00Z"', false)`
  await sql(`update mails set letter = ${expire} where "to" = $1`, [tooLate])
  await must((await admin()).post('/api/mails/send-again'))
  await expect.poll(() => logged(withTheRest)).toMatchObject({ status: 'sent' })
  await expect
    .poll(() => logged(tooLate))
    .toMatchObject({ status: 'failed', problem: 'Its link expired before it could be sent.' })
  expect((await sendAgain(await logged(tooLate))).error).toContain('Please send a new one')
  expect(addresses.map((email) => smtp.mailsTo(email).length)).toEqual([1, 1, 0])
})

test('a failed mail goes to the address that its reader has changed to since', async () => {
  const [customer, email] = [await newCustomer(), newEmail()]
  const mail = await aFailedMail(customer.email)
  await must(
    customer.post('/api/users/change-email', { email, currentPassword: customer.password }),
  )
  await must(
    customer.post('/api/users/confirm-email', { token: tokenIn(await waitForMail(email)) }),
  )
  await must(sendAgain(mail))
  await waitForMail(email, 'Long overdue')
})

describe('the doctor', () => {
  async function mailLine(SMTP_URL: string, flags: string[] = [], changes = {}) {
    const { stdout } = await runCommand(
      ['doctor', ...flags],
      liveSettings({ SMTP_URL, ...changes }),
    )
    return /^\w+ +Mail .*/m.exec(stdout)?.[0] ?? stdout
  }

  test("sends a test mail under the shop's host name, and so finds a sandboxed provider", async () => {
    const smtp = await startSmtpServer()
    smtp.refusals.set('ann@example.org', { at: 'DATA', reply: '554 Email address is not verified' })
    const url = `smtp://shop:word@127.0.0.1:${smtp.port}`
    const [own, outside] = await Promise.all([
      mailLine(url),
      mailLine(url, ['--mail-to', 'ann@example.org']),
    ])
    expect(own).toMatch(/^ok .*took a test mail for songs@example.com/)
    expect(smtp.mailsTo('songs@example.com')).toMatchObject([{ greeting: 'songs.example.com' }])
    expect(outside).toMatch(/^FAIL .*554 Email address is not verified/)
    expect((await runCommand(['doctor', '--mail-to', 'ann'])).stderr).toContain(
      'one e-mail address',
    )
  })

  test('gives its password to another machine only over TLS that it can trust', async () => {
    const certificate = ownCertificate()
    const [plain, secure] = [await startSmtpServer(), await startSmtpServer({ certificate })]
    const at = ({ port }) => `smtp://shop:pa$word@${ELSEWHERE}:${port}`
    const [withoutTls, distrusted, trusted] = await Promise.all([
      mailLine(at(plain)),
      mailLine(at(secure)),
      mailLine(at(secure), [], { NODE_EXTRA_CA_CERTS: certificate.file }),
    ])
    expect(plain.logins).toEqual([])
    expect(withoutTls).toMatch(/^FAIL .*refused to start TLS/)
    expect(distrusted).toMatch(/^FAIL .*self-signed certificate/)
    expect(trusted).toMatch(/^ok /)
    expect(secure.logins).toEqual([{ password: 'pa$word', secure: true }])
  })
})
