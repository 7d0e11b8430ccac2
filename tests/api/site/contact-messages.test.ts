import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { unique } from '../../support/content.ts'
import { waitForMail } from '../../support/inbox.ts'
import { admin, editor, newEmail, visitor } from '../../support/people.ts'
import { control } from '../../support/shop.ts'

const ROUTE = '/api/send-contact-email'

function contactForm(changes = {}) {
  const message = unique('Où est ma chanson? <b>🎵')
  return {
    fullName: ' Zoë ',
    email: newEmail(),
    phone: '555 0100',
    subject: 'order_status',
    message,
    ...changes,
  }
}

async function stored(email) {
  return (await must((await admin()).get(`/api/contact-messages?where[email][equals]=${email}`)))
    .docs
}

test('a message sent during a mail outage is kept, then mailed to admins and acknowledged', async () => {
  const sent = contactForm()
  onTestFinished(() => control('inbox/start'))
  await control('inbox/stop')
  await must(visitor().post(ROUTE, { ...sent, email: ` ${sent.email.toUpperCase()} ` }))
  const [kept] = await stored(sent.email)
  expect(kept).toMatchObject({ fullName: 'Zoë', message: sent.message, answered: false })
  await control('inbox/start')

  const owner = await admin()
  const notice = await waitForMail(owner.email, 'Order Status', { containing: sent.message })
  expect(notice.html).not.toContain('<b>🎵')
  expect((await waitForMail(sent.email, 'received')).text).not.toContain(sent.message)

  const path = `/api/contact-messages/${kept.id}`
  const { doc } = await must(owner.patch(path, { answered: true, message: 'Reworded' }))
  expect(doc).toMatchObject({ answered: true, message: sent.message })
  for (const person of [visitor(), await editor()])
    expect((await person.get(path)).status).toBe(403)
})

test.each([
  [{ fullName: ' ' }, 'Full name is required'],
  [{ email: 'nobody' }, 'Invalid email address'],
  [{ phone: '1'.repeat(21) }, 'Phone number must be less than 20 characters'],
  [{ subject: 'gossip' }, 'Please select a subject'],
  [
    { message: 'x'.repeat(1501) },
    'Message must be less than 250 words (approximately 1500 characters)',
  ],
])('a visitor is told what is wrong with their message (%#)', async (changes, error) => {
  expect(await visitor().post(ROUTE, contactForm(changes))).toMatchObject({ status: 400, error })
})

test('a script that fills in the hidden field is thanked and ignored, then slowed down', async () => {
  const script = visitor()
  const spam = contactForm({ website: 'https://example.com' })
  const statuses = []
  for (let sent = 0; sent < 21; sent++) statuses.push((await script.post(ROUTE, spam)).status)
  expect(statuses).toEqual([...Array(20).fill(200), 429])
  expect(await stored(spam.email)).toEqual([])
})

test('nobody can fill a stranger’s inbox with acknowledgements', async () => {
  const same = contactForm()
  const responses = await Promise.all(Array.from({ length: 6 }, () => visitor().post(ROUTE, same)))
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429])
})
