import { afterEach, expect, test } from 'vitest'
import { WORDED_MAILS } from '../../../cms/features/platform/mail-wording/worded-mails.ts'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { editor } from '../../support/people.ts'
import { deliver } from '../../support/promises.ts'
import { enrolledStaff } from '../../support/staff.ts'

afterEach(() => sql('update mail_wordings set subject = null, opening = null'))

async function reword(mail: string, wording: object) {
  const staff = await editor()
  const { docs } = await must(staff.get(`/api/mail-wordings?where[mail][equals]=${mail}`))
  return staff.patch(`/api/mail-wordings/${docs[0].id}`, wording)
}

const CHEERFUL = { subject: 'Hooray, {{song title}}!', opening: 'Hooray for {{recipient}}!' }

test("a receipt has the staff's subject and opening, and still the shop's sums and dates", async () => {
  const opening = 'Thanks from {{ Brand Name }} <3\n\nFor {{recipient}}, with love.'
  await must(reword('receipt', { subject: 'Order {{order number}} 🎶', opening }))
  const order = await aPaidOrder({ recipientName: '<i>Zoë</i> {{brand name}}' })
  const mail = await waitForMail(order.customer.email, '🎶')

  expect(mail.subject).toBe(`Order ${(await order.read()).number} 🎶`)
  expect(mail.text).toContain(
    'Thanks from Serenade <3\n\nFor <i>Zoë</i> {{brand name}}, with love.',
  )
  expect(mail.html).not.toContain('<i>Zoë')
  expect(mail.text).not.toContain('We have your story')
  expect(mail.text).toMatch(/You will have it by.*\$49\.99/s)
  await expect
    .poll(() =>
      sql(`select subject from mails where order_id = $1 and kind = 'receipt'`, [order.id]),
    )
    .toEqual([{ subject: mail.subject }])
})

test('"Your song is ready" shows the title, the artist and the sleeve', async () => {
  const artist = await artistWithLogin({ name: 'Wren Halloway' })
  const order = await anAcceptedOrder(artist)
  await deliver(order.id, { title: 'The Lake & You' })
  const mail = await waitForMail(order.customer.email, 'Your song is ready')

  expect(mail.text).toContain('“The Lake & You”, by Wren Halloway')
  expect(mail.html).toMatch(/<img src="data:image\/jpeg.*The Lake &amp; You.*Wren Halloway/s)
  expect(mail).toMatchObject({ attachments: [{ contentType: 'image/jpeg' }] })
})

test('a surprise is given away neither by the song nor by the wording', async () => {
  await must(reword('song-ready', CHEERFUL))
  const { customer } = await aDeliveredOrder({ title: 'Secret Title', surprise: true })
  const mail = await waitForMail(customer.email, 'An update on order', {
    containing: 'is finished',
  })

  for (const part of [mail.text, mail.html]) expect(part).not.toMatch(/Secret Title|Hooray|<img/)
  expect(mail).not.toMatchObject({ attachments: [{}] })
})

test('cheerful words reach a birthday, and never a memorial', async () => {
  await must(reword('song-ready', CHEERFUL))
  const birthday = await aDeliveredOrder({
    title: 'Sixty',
    occasion: 'birthday',
    recipientName: 'Ann',
  })
  const memorial = await aDeliveredOrder({ occasion: 'memorial' })

  expect((await waitForMail(birthday.customer.email, 'Hooray, Sixty!')).text).toContain(
    'Hooray for Ann!',
  )
  expect((await waitForMail(memorial.customer.email, 'Your song is ready')).text).not.toContain(
    'Hooray',
  )
})

test('a reference that the mail cannot fill, or too long a text, is refused', async () => {
  const staff = await editor()
  for (const [wording, reason] of [
    [{ subject: '{{song title}}' }, 'You can use {{customer name}}'],
    [{ opening: 'Dear {{customer name}' }, 'A reference needs'],
    [{ subject: 'x'.repeat(121) }, '120'],
  ] as const) {
    const previewed = staff.post('/api/mail-wordings/preview', { mail: 'receipt', ...wording })
    for (const { status, body } of [await previewed, await reword('receipt', wording)]) {
      expect(status).toBe(400)
      expect(JSON.stringify(body)).toContain(reason)
    }
  }
  expect((await staff.post('/api/mail-wordings/preview', { mail: 'constructor' })).status).toBe(400)
})

test('every mail that is listed has a preview, with each of its references filled in', async () => {
  const staff = await editor()
  const { docs } = await must(staff.get('/api/mail-wordings?limit=100'))
  expect(docs.map(({ mail }) => mail)).toEqual(Object.keys(WORDED_MAILS))

  for (const [mail, { references }] of Object.entries(WORDED_MAILS)) {
    const opening = `Ours: ${references.map((name) => `{{${name}}}`).join(' ')}`
    const { subject, html } = await must(
      staff.post('/api/mail-wordings/preview', { mail, subject: 'Mine', opening }),
    )
    expect(subject, mail).toBe('Mine')
    expect(html, mail).toContain('Ours: ')
    expect(html, mail).not.toMatch(/\{\{|undefined|cid:/)
  }
})

test('a test of unsaved words goes to whoever asks, and saves nothing', async () => {
  const staff = await enrolledStaff('editor')
  await must(staff.post('/api/mail-wordings/test', { mail: 'song-ready', ...CHEERFUL }))

  const mail = await waitForMail(staff.email, '[Test] Hooray, The Long Way Home!')
  expect(mail.text).toContain('Hooray for Robin!')
  expect(await sql('select mail from mail_wordings where subject is not null')).toEqual([])
})
