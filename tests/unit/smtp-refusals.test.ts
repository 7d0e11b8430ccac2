import { expect, test } from 'vitest'
import { blamesRecipient } from '../../cms/adapters/smtp-refusals.ts'

const refusal = (response: string, command = 'RCPT TO') =>
  Object.assign(new Error(response), { command, response, responseCode: parseInt(response) })

test.each([
  '550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown in relay recipient table',
  '550-5.1.1 The email account that you tried to reach does not exist.',
  '550 5.1.10 RESOLVER.ADR.RecipientNotFound',
  '553 5.1.3 Bad recipient address syntax',
  '550 No such user here',
  '550 Unrouteable address',
])('a mail is given up after "%s"', (reply) => {
  expect(blamesRecipient(refusal(reply))).toBe(true)
})

test.each([
  '554 Message rejected: Email address is not verified.',
  '550 5.4.5 Daily user sending limit exceeded.',
  '554 5.7.1 <ann@example.com>: Relay access denied',
  '530 5.7.0 Authentication required',
  '550 5.1.1 <songs@example.com>: Sender address rejected: User unknown',
  '553 5.1.8 Domain of sender address does not exist',
  '552 5.2.2 Mailbox full',
  '450 4.1.1 User unknown, try later',
  '550 Requested action not taken',
])('a mail is kept after "%s"', (reply) => {
  expect(blamesRecipient(refusal(reply))).toBe(false)
})

test('no refusal of the sender or of the content blames the recipient', () => {
  for (const step of ['MAIL FROM', 'DATA'])
    expect(blamesRecipient(refusal('550 5.1.1 User unknown', step))).toBe(false)
})
