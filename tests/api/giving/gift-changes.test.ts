import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { photoFile } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { giftApi, inHours, share } from '../../support/gifts.ts'
import { linkIn, waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { newCustomer, newEmail, visitor } from '../../support/people.ts'

const giftMails = async (id: string) =>
  (await sql(`select 1 from mails where order_id = $1 and kind = 'gift'`, [id])).length

test('only its giver can preview a locked gift, and only by asking', async () => {
  const order = await aDeliveredOrder()
  const { id, customer } = order
  await must(customer.upload('/api/gift-photos', await photoFile(60, 40), { order: id }))
  const api = giftApi(await share(order, { revealAt: inHours(9), allowDownload: true }))
  expect((await must(customer.get(api))).state).toBe('locked')

  const gift = await must(customer.get(`${api}?preview`))
  expect(gift).toMatchObject({ state: 'ready', forGiver: { isEarly: true } })
  const parts = [gift.track.url, gift.photoUrl, gift.sleeveUrl, gift.downloadUrl]
  for (const part of parts) expect((await customer.get(part)).status).toBe(200)
  for (const other of [visitor(), await newCustomer()]) {
    expect((await must(other.get(`${api}?preview`))).state).toBe('locked')
    for (const part of parts) expect((await other.get(part)).status).toBe(403)
  }
  await must(customer.post(`${api}/played?preview`))
  expect((await must(customer.get(`/api/orders/${id}/share`))).firstPlayedAt).toBeNull()
})

test('the giver cannot spend the one thank-you', async () => {
  const order = await aDeliveredOrder()
  const thanks = `${giftApi(await share(order))}/thanks`
  expect((await order.customer.post(thanks, { text: 'Testing' })).status).toBe(403)
  await must(visitor().post(thanks, { text: 'I cried' }))
  const mail = await waitForMail(order.customer.email, 'A thank-you')
  expect(linkIn(mail, '/dashboard')).toContain('&part=gift')
})

test('the link is mailed again to a corrected address or once it is new, five times at most', async () => {
  const order = await aPaidOrder()
  const sharing = `/api/orders/${order.id}/share`
  const mailTo = (email: string) => order.customer.post(`${sharing}/mail`, { name: 'Rose', email })
  const [mistyped, email] = [newEmail(), newEmail()]
  await share(order)
  await must(mailTo(mistyped))
  expect((await must(mailTo(email))).mail).toMatchObject({ email, problem: null })
  expect((await mailTo(email)).status).toBe(409)

  const { url, mail } = await must(order.customer.post(`${sharing}/renew`))
  expect([mail.problem, await giftMails(order.id)]).toEqual(['link-closed', 2])
  expect((await must(mailTo(email))).mail.problem).toBeNull()
  await waitForMail(email, 'has sent you', { containing: url })

  await must(order.customer.delete(sharing))
  expect((await must(order.customer.post(sharing))).mail.problem).toBe('link-closed')
  await must(mailTo(email))
  expect((await must(mailTo(newEmail()))).mailsLeft).toBe(0)
  expect((await mailTo(newEmail())).error).toContain('up to 5 times')
  expect(await giftMails(order.id)).toBe(5)
})

test('a mail that could not be sent is not called sent, and can be tried again', async () => {
  const order = await aPaidOrder()
  const sharing = `/api/orders/${order.id}/share`
  const person = { name: 'Rose', email: newEmail() }
  await share(order)
  await must(order.customer.post(`${sharing}/mail`, person))
  const fail = `update mails set status = 'failed' where "to" = $1 and status = 'sent' returning id`
  await expect.poll(() => sql(fail, [person.email]), { timeout: 30_000 }).toHaveLength(1)
  expect((await must(order.customer.get(sharing))).mail.problem).toBe('failed')
  expect((await must(order.customer.post(`${sharing}/mail`, person))).mail.problem).toBeNull()
})

test('a page opened earlier mails nobody, closes no link and reopens none that it did not show', async () => {
  const order = await aPaidOrder()
  const { customer } = order
  const sharing = `/api/orders/${order.id}/share`
  const person = { name: 'Rose', email: newEmail() }
  const isStale = async (request) => expect((await request).body.errors?.[0].code).toBe('stale')
  const url = await share(order)

  await isStale(customer.post(`${sharing}/mail`, { ...person, seen: { isLocked: true } }))
  await share(order, { revealAt: inHours(9) })
  await must(customer.post(`${sharing}/mail`, person))
  await isStale(customer.post(sharing, { revealAt: null, seen: { waitingAddress: null } }))
  expect(await giftMails(order.id)).toBe(0)

  const renewed = await must(customer.post(`${sharing}/renew`, { seen: { url } }))
  await isStale(customer.post(`${sharing}/renew`, { seen: { url } }))
  await isStale(customer.send('DELETE', sharing, { seen: { url } }))
  expect((await must(customer.get(sharing))).url).toBe(renewed.url)

  await must(customer.delete(sharing))
  await isStale(customer.post(sharing, { dedication: 'Late', seen: { isShared: true } }))
  expect((await must(customer.get(sharing))).url).toBeNull()
})
