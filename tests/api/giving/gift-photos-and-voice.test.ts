import { existsSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { photoFile } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { ticketRows } from '../../support/desks.ts'
import { addMessage, addPhotos, giftApi, inHours, share } from '../../support/gifts.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { visitor } from '../../support/people.ts'
import { recordingFrom } from '../../support/recordings.ts'
import { shopDir } from '../../support/shop.ts'

const sharingOf = ({ id, customer }) => must(customer.get(`/api/orders/${id}/share`))
const photoIds = async (order) => (await sharingOf(order)).photos.map(({ id }) => id)
const open = (url: string) => must(visitor().get(giftApi(url)))
const sizesIn = ({ srcset }): string[][] => srcset.split(', ').map((size) => size.split(' '))

test('a photo comes upright in sizes up to a TV’s, none of which says where it was taken', async () => {
  const order = await aPaidOrder()
  await addPhotos(order, [await photoFile(1500, 3000), await photoFile(60, 40)])
  const { photos, photoUrl } = await open(await share(order))
  expect(photos).toMatchObject([
    { width: 1920, height: 960 },
    { width: 40, height: 60 },
  ])
  expect(photos.map((photo) => sizesIn(photo).map(([, width]) => width))).toEqual([
    ['640w', '1200w', '1920w'],
    ['40w'],
  ])
  for (const [url, width] of [...photos.flatMap(sizesIn), [photoUrl, '1200w']]) {
    const found = await sharp((await visitor().get(url)).bytes).metadata()
    expect([`${found.width}w`, found.exif]).toEqual([width, undefined])
  }
})

test('photos keep the giver’s order, and the routes of a single photo act on the first', async () => {
  const order = await aPaidOrder()
  const { id, customer } = order
  const route = `/api/orders/${id}/share/photo`
  const [a, b, c] = await addPhotos(order, 3)
  for (const _ of ['once', 'again'])
    await must(customer.post(`${route}/move`, { photo: c, position: 0 }))
  expect(await photoIds(order)).toEqual([c, a, b])
  expect((await customer.post(`${route}/move`, { photo: c, position: 12 })).error).toMatch(
    /0 to 11/,
  )

  const { doc } = await must(
    customer.upload('/api/gift-photos', await photoFile(60, 40), { order: id }),
  )
  expect(await photoIds(order)).toEqual([doc.id, a, b])
  for (const _ of ['once', 'again']) await must(customer.send('DELETE', route, { photo: a }))
  expect((await customer.post(`${route}/move`, { photo: a, position: 0 })).status).toBe(404)
  await must(customer.delete(route))
  expect(await photoIds(order)).toEqual([b])

  const other = await aPaidOrder()
  await must(other.customer.send('DELETE', `/api/orders/${other.id}/share/photo`, { photo: b }))
  expect((await visitor().get(`${giftApi(await share(other))}/photo?id=${b}`)).status).toBe(404)
  expect(await photoIds(order)).toEqual([b])
})

test('of thirteen photos sent at once, one is refused by its name', async () => {
  const order = await aPaidOrder()
  const file = await photoFile(60, 40)
  const names = Array.from({ length: 13 }, (_, index) => `写真 ${index}.jpg`)
  const responses = await Promise.all(
    names.map((name) =>
      order.customer.upload('/api/gift-photos', { ...file, name }, { order: order.id, add: true }),
    ),
  )
  const name = names[responses.findIndex(({ ok }) => !ok)]
  expect(responses.filter(({ ok }) => !ok).map(({ status, error }) => [status, error])).toEqual([
    [409, `The page holds up to 12 photos, so “${name}” was not added.`],
  ])
  expect(await photoIds(order)).toHaveLength(12)
})

test('a spoken message of up to 30 seconds can be replaced and removed, but not unseen', async () => {
  const order = await aDeliveredOrder()
  const { id, customer } = order
  const url = await share(order)
  const send = (file, seen?) => customer.upload('/api/gift-messages', file, { order: id, seen })
  await addMessage(order, recordingFrom('Safari', 30))
  const { message } = await open(url)
  expect(message.seconds).toBeCloseTo(30, 0)
  const part = await visitor().send('GET', message.url, undefined, { range: 'bytes=0-9' })
  expect([part.status, part.headers.get('content-type')]).toEqual([206, 'audio/mpeg'])

  expect((await send(recordingFrom('Chrome', 33))).error).toMatch(/up to 30 seconds/)
  expect((await send(await photoFile(60, 40))).error).toMatch(/Please use an audio recording/)
  expect((await send(recordingFrom('Chrome', 1), { messageUrl: null })).status).toBe(409)
  expect((await open(url)).message).toEqual(message)

  await addMessage(order, recordingFrom('Firefox', 2))
  expect(await ticketRows(order, 'Gift')).toContain('Spoken message: 2 s')
  await must(customer.delete(`/api/orders/${id}/share/message`))
  expect((await open(url)).message).toBeNull()
  expect((await visitor().get(message.url)).status).toBe(404)
})

test('a locked or closed link gives out neither, and deleting the account erases both', async () => {
  const order = await aDeliveredOrder()
  const { id, customer } = order
  const sharing = `/api/orders/${id}/share`
  await addPhotos(order, [await photoFile(1300, 100), await photoFile(60, 40)])
  await addMessage(order)
  const partsOf = ({ photos, message }) => [
    message.url,
    ...photos.flatMap(sizesIn).map(([address]) => address),
  ]
  const statuses = async (parts: string[], person = visitor()) => [
    ...new Set(await Promise.all(parts.map(async (part) => (await person.get(part)).status))),
  ]

  const url = await share(order, { revealAt: inHours(2) })
  const early = partsOf(await must(customer.get(`${giftApi(url)}?preview`)))
  expect([await statuses(early), await statuses(early, customer)]).toEqual([[403], [200]])
  await share(order, { revealAt: null })
  for (const close of [() => customer.post(`${sharing}/renew`), () => customer.delete(sharing)]) {
    const parts = partsOf(await open(await share(order)))
    expect(await statuses(parts)).toEqual([200])
    await must(close())
    expect(await statuses(parts)).toEqual([404])
  }

  const [exported] = (await must(customer.get('/api/users/export'))).gifts
  expect(exported.photos).toHaveLength(2)
  const links = [exported.photo, ...exported.photos, exported.message]
  expect(await statuses(links, customer)).toEqual([200])
  const stored = () =>
    sql(
      `select 'gift-photos/' || unnest(array[filename, sizes_small_filename, sizes_phone_filename]) as key
        from gift_photos where order_id = $1
        union all select 'gift-messages/' || filename from gift_messages where order_id = $1`,
      [id],
    )
  const files = (await stored()).flatMap(({ key }) => (key ? join(shopDir(), 'files', key) : []))
  expect(files.filter(existsSync)).toHaveLength(5)
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect(await stored()).toEqual([])
  await expect.poll(() => files.filter(existsSync), { timeout: 15_000 }).toEqual([])
})
