import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { pageAt, published } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { ticketOf } from '../../support/desks.ts'
import { giftApi, inHours, share } from '../../support/gifts.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { admin, logIn, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'

const EXAMPLE = '/api/gifts/example'

test('a link shows its sleeve and name only if allowed, and only while it is open', async () => {
  const order = await aDeliveredOrder({ recipientName: `Zoë "$&" <b>` })
  const anonymous = await visitor().get('/song/unknown')
  const isAnonymous = async (url: string) =>
    (await visitor().get(url)).body === (await visitor().get('/song/unknown')).body
  const url = await share(order)
  expect(await isAnonymous(url)).toBe(true)
  await share(order, { linkPreview: true, revealAt: inHours(1) })
  expect(await isAnonymous(url)).toBe(true)
  expect(await isAnonymous(await share(await aPaidOrder(), { linkPreview: true }))).toBe(true)

  await share(order, { revealAt: null })
  const { body, headers } = await visitor().get(url)
  for (const tag of ['property="og:title"', 'name="twitter:title"'])
    expect(body).toContain(`${tag} content="A song for Zoë &quot;$&amp;&quot; &lt;b&gt;"`)
  expect(body.match(/og:title/g)).toHaveLength(1)
  const image = await visitor().get(/og:image" content="(.+?)"/.exec(body)![1])
  expect(image.headers.get('content-type')).toBe('image/jpeg')
  expect([headers.get('cache-control'), headers.get('etag')]).toEqual(['private, no-store', null])
  for (const name of ['content-security-policy', 'x-robots-tag', 'referrer-policy'])
    expect(headers.get(name)).toBe(anonymous.headers.get(name))
  expect(body).toContain('<meta name="robots" content="noindex"')
  expect(body).toContain('http-equiv="content-security-policy"')

  const renewed = await must(order.customer.post(`/api/orders/${order.id}/share/renew`))
  expect([await isAnonymous(url), await isAnonymous(renewed.url)]).toEqual([true, false])
  await must((await admin()).post(`/api/orders/${order.id}/refund`, { reason: 'Asked for' }))
  expect(await isAnonymous(renewed.url)).toBe(true)
})

test('the demo’s home page links to a gift with pictures, a message and timed lyrics', async () => {
  await published()
  expect(await pageAt('/')).toContain('href="/song/example"')
  const { photos, message, lines, track, example } = await must(visitor().get(EXAMPLE))
  expect([photos.length, example]).toEqual([5, { fictional: true }])
  expect(message.seconds).toBeGreaterThan(3)
  expect(lines).toHaveLength(8)
  expect(lines.at(-1).at).toBeLessThan(track.seconds)
})

test('a gift is the example only once staff have asked and its customer has agreed', async () => {
  const boss = await admin()
  const ask = ({ id }) => boss.post(`/api/orders/${id}/share/example`)
  const agree = ({ id }, person) =>
    person.post(`/api/orders/${id}/share/example-consent`, { consent: true })
  const [demo] = await sql(`select order_id as id from gifts where example = 'shown'`)
  onTestFinished(async () => {
    await must(ask(demo))
    await must(agree(demo, await logIn(shop().accounts.customer)))
    await published()
  })
  const order = await aDeliveredOrder({ title: 'Our Own' })
  const { id, customer } = order
  const shown = async () => (await visitor().get(EXAMPLE)).body.title
  const url = await share(order, { allowDownload: true })
  expect((await agree(order, customer)).status).toBe(409)
  const { actions } = await ticketOf(order)
  await must(boss.post(actions.find(({ label }) => label === 'Ask to show as the example').path))
  expect((await agree(order, boss)).status).toBe(403)
  expect(await shown()).toBe('You Had an Umbrella')
  const examples = async () => (await must(boss.get('/api/morning'))).examples
  expect(await examples()).toContainEqual(expect.objectContaining({ id, isShown: false }))

  await must(agree(order, customer))
  expect((await examples())[0]).toMatchObject({ id, isShown: true })
  const { body, bytes } = await visitor().get(EXAMPLE)
  expect(body).toMatchObject({ title: 'Our Own', downloadUrl: null, example: { fictional: false } })
  expect(bytes.toString()).not.toContain(url.split('/').at(-1))
  expect((await visitor().get(`${EXAMPLE}/download`)).status).toBe(403)
  expect((await visitor().post(`${EXAMPLE}/thanks`, { text: 'Hello' })).status).toBe(403)
  await must(visitor().post(`${EXAMPLE}/played`))
  expect((await must(customer.get(`/api/orders/${id}/share`))).firstPlayedAt).toBeNull()
  await must(visitor().post(`${giftApi(url)}/thanks`, { text: 'I cried' }))

  for (const close of [
    () => customer.post(`/api/orders/${id}/share`, { revealAt: inHours(1) }),
    () => customer.post(`/api/orders/${id}/share/renew`),
    () => customer.delete(`/api/orders/${id}/share`),
    () => boss.post(`/api/orders/${id}/refund`, { reason: 'Asked for' }),
  ]) {
    await share(order, { revealAt: null })
    await must(ask(order))
    await must(agree(order, customer))
    await must(close())
    expect((await visitor().get(EXAMPLE)).status).toBe(404)
  }
  await published()
  expect(await pageAt('/')).not.toContain('/song/example')
})
