import sharp from 'sharp'
import { expect, test } from 'vitest'
import { audioFile, checksum } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { photoFile } from '../../support/content.ts'
import { sql, tablesHolding } from '../../support/database.ts'
import { giftApi, inHours, share, statusesBehind } from '../../support/gifts.ts'
import { linkIn, mailsTo, waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, newEmail, visitor } from '../../support/people.ts'

const open = (url: string) => visitor().get(giftApi(url))

test('a link made on the day of purchase waits for the song, then plays its newest version', async () => {
  const story = 'A story for the artist alone'
  const order = await aPaidOrder({ recipientName: 'Zoë 湖', story })
  const sharing = `/api/orders/${order.id}/share`
  expect((await must(order.customer.get(sharing))).url).toBeNull()
  const url = await share(order, { dedication: ' With love <3 ' })
  expect(url).toMatch(/\/song\/[\w-]{24}$/)
  expect(await share(order)).toBe(url)
  expect((await open(url)).body).toMatchObject({ state: 'on-its-way', dedication: 'With love <3' })
  expect(await statusesBehind(url)).toEqual([404])

  const page = await visitor().get(url)
  expect(page.headers.get('referrer-policy')).toBe('no-referrer')
  expect(page.headers.get('x-robots-tag')).toContain('noindex')
  expect(page.body).toBe((await visitor().get('/song/unknown')).body)

  for (const title of ['First', 'Second']) {
    const file = audioFile('mp3', { seconds: 1 })
    await must((await admin()).upload('/api/songs', file, { order: order.id, title }))
    const { body, bytes } = await open(url)
    expect(body).toMatchObject({ state: 'ready', title, downloadUrl: null })
    expect(checksum((await visitor().get(body.track.url)).bytes)).toBe(checksum(file.buffer))
    for (const secret of [story, order.customer.email, order.id, 'rice']) {
      expect(bytes.toString()).not.toContain(secret)
    }
  }
  expect((await visitor().get(`${giftApi(url)}/download`)).status).toBe(403)
  await share(order, { allowDownload: true })
  expect((await visitor().get(`${giftApi(url)}/download`)).status).toBe(200)

  const firstPlayed = async () => (await must(order.customer.get(sharing))).firstPlayedAt
  await must(order.customer.post(`${giftApi(url)}/played`))
  expect(await firstPlayed()).toBeNull()
  await must(visitor().post(`${giftApi(url)}/played`))
  const first = await firstPlayed()
  await must(visitor().post(`${giftApi(url)}/played`))
  expect([typeof first, await firstPlayed()]).toEqual(['string', first])

  const thank = () => visitor().post(`${giftApi(url)}/thanks`, { text: 'I cried' })
  const responses = await Promise.all([thank(), thank(), thank()])
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409])
})

test('a reveal that is moved opens the link and mails it at the new time, once', async () => {
  const order = await aDeliveredOrder({ title: 'Secret Title' })
  const email = newEmail()
  const mail = () =>
    order.customer.post(`/api/orders/${order.id}/share/mail`, { name: 'Rose', email })
  const mailCount = async () => (await sql('select 1 from mails where "to" = $1', [email])).length
  await must((await admin()).upload('/api/gift-photos', await photoFile(), { order: order.id }))
  const audited = `Gift photo changed: order ${(await order.read()).number}`
  expect(await tablesHolding([audited])).toEqual(['audit_records'])
  const choices = { timeZone: 'Asia/Tokyo', signature: 'Ана', allowDownload: true }
  const url = await share(order, { ...choices, revealAt: inHours(1) })
  await must(mail())
  const revealAt = inHours(5)
  await share(order, { revealAt })

  expect((await open(url)).body).toEqual({
    state: 'locked',
    revealAt,
    timeZone: 'Asia/Tokyo',
    opensInSeconds: expect.closeTo(5 * 3600, -3),
    quiet: false,
  })
  await letTimePass(order.id, { hours: 2 })
  expect(await statusesBehind(url)).toEqual([403])
  expect(await mailCount()).toBe(0)

  await letTimePass(order.id, { hours: 4 })
  const giftMail = await waitForMail(email, 'Ана has sent you a song')
  expect(linkIn(giftMail, '/song/')).toBe(url)
  expect((await mail()).status).toBe(409)
  await share(order, { revealAt: null })
  expect(await mailCount()).toBe(1)

  const { title, photoUrl } = (await open(url)).body
  const photo = await sharp((await visitor().get(photoUrl)).bytes).metadata()
  expect([title, photo.width, photo.exif]).toEqual(['Secret Title', 600, undefined])
})

test('renewing, revoking and cancelling each close a link as if it had never been', async () => {
  const order = await aDeliveredOrder()
  const sharing = `/api/orders/${order.id}/share`
  const unknown = (await visitor().get('/api/gifts/unknown')).body
  async function expectClosed(url: string) {
    expect((await open(url)).body).toEqual(unknown)
    expect(await statusesBehind(url)).toEqual([404])
  }

  const first = await share(order, { dedication: 'Kept' })
  const second = (await must(order.customer.post(`${sharing}/renew`))).url
  await expectClosed(first)
  expect((await open(second)).body.state).toBe('ready')
  await must(order.customer.delete(sharing))
  const third = await share(order)
  await expectClosed(second)
  expect((await open(third)).body.dedication).toBe('Kept')

  await must((await admin()).post(`/api/orders/${order.id}/refund`, { reason: 'Asked for' }))
  await expectClosed(third)
  expect((await order.customer.post(sharing)).status).toBe(409)
})

test('what cannot be shared is refused with its cause', async () => {
  const { id, customer } = await aPendingOrder()
  const problem = async (body) => (await customer.post(`/api/orders/${id}/share`, body)).error
  expect(await problem({})).toContain('once it is paid')
  expect(await problem({ revealAt: 'tomorrow' })).toContain('date and time')
  expect(await problem({ revealAt: '2999-01-01T00:00:00Z' })).toContain('within 5 years')
  expect(await problem({ revealAt: '0049-01-01T00:00:00Z' })).toContain('within 5 years')
  expect(await problem({ timeZone: 'Moon/Base' })).toContain('time zone')
  expect(await problem({ dedication: '🎶'.repeat(501) })).toContain('less than 500')
})

test('a surprise keeps the song out of every subject and preview, and a memorial is never one', async () => {
  const { customer } = await aDeliveredOrder({ recipientName: 'Rosalind', surprise: true })
  await waitForMail(customer.email, '', { containing: 'Your song is ready' })
  await waitForMail(customer.email, '', { containing: 'Thank you for your order' })
  const mails = await mailsTo(customer.email, /order|song/i)
  expect(mails.length).toBeGreaterThan(1)
  for (const { subject, text, html } of mails) {
    const seenUnopened = [text, html.replace(/<[^>]*>/g, '').trim()].map((all) => all.slice(0, 200))
    expect([subject, ...seenUnopened].join()).not.toMatch(/song|Rosalind/i)
  }

  const memorial = await aPendingOrder({ customer, occasion: 'memorial', surprise: true })
  expect((await memorial.read()).surprise).toBe(false)
  const asked = await customer.post(`/api/orders/${memorial.id}/surprise`, { surprise: true })
  expect(asked.status).toBe(409)
})
