import { beforeAll, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile, soundChecksum } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { sql } from '../../support/database.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, visitor } from '../../support/people.ts'
import { isListed, subjectsTo } from '../../support/promises.ts'

let staff, artist
beforeAll(async () => {
  staff = await admin()
  artist = await artistWithLogin()
})

const [wrongFile, rightFile] = [audioFile('mp3'), audioFile('mp3')]
const REASON = 'This is the Okafor family’s song'
const THEIRS = { title: 'For Ada Okafor', lyrics: 'Ada, Ada', aiUse: 'generated' }

const deliver = async ({ id }, file = rightFile, fields = {}) =>
  (await must(staff.upload('/api/songs', file, { order: id, ...fields }))).doc.id
const tryWithdrawing = (song, reason = REASON) =>
  staff.post(`/api/songs/${song}/withdraw`, { reason })
const withdraw = (song) => must(tryWithdrawing(song))
const revise = ({ id, customer }, fields = {}) =>
  must(customer.post(`/api/orders/${id}/revisions`, { text: 'This is not our song', ...fields }))
const dashboard = ({ id, customer }) => must(customer.get(`/api/my-orders/${id}`))
const preview = async ({ id }) => (await must(staff.post(`/api/orders/${id}/preview-link`))).url
const buttons = async ({ id }) =>
  (await must(staff.get(`/api/orders/${id}/ticket`))).actions.filter(({ path }) =>
    path.endsWith('/withdraw'),
  )
const samplesOf = async ({ id }) =>
  (await sql('select 1 from samples where order_id = $1', [id])).length
const refundsOf = ({ id }) => sql('select amount::int from refunds where order_id = $1', [id])

async function makeSample({ id, customer }) {
  await must(customer.post(`/api/orders/${id}/sample-consent`, { consent: true }))
  return (await must(staff.post(`/api/orders/${id}/sample`, { mood: 'happy' }))).doc
}

test('a wrong first version leaves every place, and its revision comes back', async () => {
  const order = await anAcceptedOrder(artist, { package: 'basic' })
  const { id, customer } = order
  const wrong = await deliver(order, wrongFile, THEIRS)
  const [link, sample, gift] = [await preview(order), await makeSample(order), await share(order)]
  await revise(order)
  const right = await deliver(order)
  expect((await dashboard(order)).revisionStanding.left).toBe(0)
  expect((await buttons(order)).map(({ label }) => label)).toEqual([
    'Withdraw version 1',
    'Withdraw version 2',
  ])
  expect((await visitor().get(link)).status).toBe(200)

  await withdraw(wrong)

  const after = await dashboard(order)
  expect(after).toMatchObject({
    status: 'completed',
    files: [{ id: right }],
    song: { id: right, title: 'A song for Mum', lyrics: null },
    revisionStanding: { left: 1, refusal: null },
  })
  expect(after.deliveredAt).toBe(after.files[0].deliveredAt)
  expect((await customer.get(`/api/songs/${wrong}/download`)).status).toBe(404)
  expect((await visitor().get(link)).status).toBe(410)
  expect((await visitor().get(sample.audioUrl)).status).toBe(404)
  expect((await must(customer.get(`/api/orders/${id}/certificate`))).aiUse).toBeNull()
  for (const path of [giftApi(gift), `/api/my-orders/${id}`, '/api/users/export'])
    expect((await customer.get(path)).bytes.toString(), path).not.toMatch(/Okafor|Ada, Ada/)

  const mail = await waitForMail(customer.email, 'We have withdrawn a file')
  expect(mail.text).toMatch(/version 1[^]*newest version stays[^]*no longer counts/)
  expect(mail.text).not.toContain('Okafor')
  await waitForMail(artist.email, `A file was withdrawn: order ${after.number}`, {
    containing: REASON,
  })
  await revise(order)
})

test('withdrawing the newest version makes the one before it the song again', async () => {
  const order = await aPaidOrder({ package: 'basic' })
  const { id, customer } = order
  const first = await deliver(order, rightFile, { title: 'The Lake' })
  await makeSample(order)
  const gift = giftApi(await share(order))
  await letTimePass(id, { hours: 29 * 24 })
  await revise(order)
  await letTimePass(id, { hours: 2 * 24 })
  await withdraw(await deliver(order, wrongFile, THEIRS))

  expect(await dashboard(order)).toMatchObject({
    status: 'completed',
    song: { id: first },
    revisionStanding: { left: 1, refusal: null },
  })
  for (const path of [`/api/orders/${id}/download`, `${gift}/audio`])
    expect(soundChecksum((await customer.get(path)).bytes)).toBe(soundChecksum(rightFile.buffer))
  expect((await must(customer.get(`/api/orders/${id}/lyric-sheet`))).title).toBe('The Lake')
  expect(await samplesOf(order)).toBe(1)
  await waitForMail(customer.email, 'We have withdrawn a file', { containing: 'ask again' })
})

test('with no song left the order reopens, and the next delivery is the first', async () => {
  const order = await anAcceptedOrder(artist, { addOns: ['lyrics-print'] })
  const { id, customer } = order
  const wrong = await deliver(order, wrongFile, THEIRS)
  const { dueAt } = await order.read()
  const gift = giftApi(await share(order))
  await must(customer.post('/api/track-download', { orderId: id }))
  expect(await isListed('parcels', id)).toBe(true)

  await withdraw(wrong)

  expect(await dashboard(order)).toMatchObject({
    status: 'in_progress',
    song: null,
    files: [],
    deliveredAt: null,
    dueAt,
    stillOwed: ['Song', 'Framed Lyrics Print'],
  })
  for (const part of ['download', 'song', 'certificate', 'lyric-sheet'])
    expect((await customer.get(`/api/orders/${id}/${part}`)).status, part).toBe(404)
  expect((await must(visitor().get(gift))).state).toBe('on-its-way')
  expect((await visitor().get(`${gift}/audio`)).status).toBe(404)
  const review = { order: id, rating: 5, comment: 'Lovely', customerName: 'Sam' }
  expect((await customer.post('/api/reviews', review)).status).toBe(409)
  expect(await isListed('parcels', id)).toBe(false)
  expect((await staff.post(`/api/orders/${id}/ship`, { carrier: 'UPS' })).status).toBe(409)
  expect((await must(artist.get(`/api/studio/orders/${id}`))).stage).toBe('writing')
  await waitForMail(customer.email, 'We have withdrawn', { containing: 'still owe you the song' })

  const { doc } = await must(artist.upload('/api/songs', rightFile, { order: id }))
  await must(staff.post(`/api/songs/${doc.id}/release`))
  expect(await dashboard(order)).toMatchObject({
    status: 'completed',
    files: [{ id: doc.id, title: 'A song for Mum', lyrics: null }],
  })
  expect(await subjectsTo(customer.email, id, 'song-ready')).toEqual([
    'Your song is ready',
    'Your song is ready',
  ])
  expect(await must(customer.post('/api/track-download', { orderId: id }))).toEqual({
    firstDownload: true,
  })
  expect(await isListed('parcels', id)).toBe(true)
})

test('a revision that is under way stays so, and no longer counts', async () => {
  const order = await anAcceptedOrder(artist, { package: 'basic' })
  const wrong = await deliver(order, wrongFile)
  const { dueAt } = await revise(order)
  const { doc } = await must(artist.upload('/api/songs', rightFile, { order: order.id }))
  await withdraw(wrong)
  expect(await dashboard(order)).toMatchObject({ status: 'in_progress', song: null, dueAt })
  await waitForMail(artist.email, 'A file was withdrawn', { containing: 'waits for our check' })
  await must(staff.post(`/api/songs/${doc.id}/release`))
  expect((await dashboard(order)).revisionStanding).toMatchObject({ left: 1, refusal: null })
})

test('each withdrawn version gives back one revision, and uses up no claim of a miss', async () => {
  const order = await aPaidOrder({ package: 'basic' })
  const versions = [await deliver(order)]
  for (const fields of [{}, { missed: 'name' }, { missed: 'name' }, { missed: 'name' }]) {
    await revise(order, fields)
    versions.push(await deliver(order))
  }
  const standing = async () => {
    const { revisionStanding, missable } = await dashboard(order)
    return [revisionStanding.left, missable.length]
  }
  expect(await standing()).toEqual([0, 0])
  await withdraw(versions[1])
  expect(await standing()).toEqual([0, 1])
  await Promise.all(versions.slice(2).map(withdraw))
  expect(await standing()).toEqual([1, 1])
})

test('an order that reopens past its due date is late, and its rush fee goes back once', async () => {
  const order = await anAcceptedOrder(artist, { addOns: ['rush'] })
  const wrong = await deliver(order, wrongFile)
  await letTimePass(order.id, { hours: 49 })
  await withdraw(wrong)
  await letTimePass(order.id, { hours: 0 })
  expect(await isListed('late', order.id)).toBe(true)
  expect(await subjectsTo(artist.email, order.id, 'due-late')).toHaveLength(1)

  const wrongAgain = await deliver(order, wrongFile)
  await letTimePass(order.id, { hours: 0 })
  expect(await refundsOf(order)).toEqual([{ amount: 2500 }])
  await withdraw(wrongAgain)
  await deliver(order)
  await letTimePass(order.id, { hours: 0 })
  expect(await refundsOf(order)).toEqual([{ amount: 2500 }])
})

test('a rush order whose only file in time was wrong counts as late, as the ticket says', async () => {
  const order = await aPaidOrder({ addOns: ['rush'] })
  const wrong = await deliver(order, wrongFile)
  await revise(order)
  await letTimePass(order.id, { hours: 49 })
  await deliver(order)
  expect((await buttons(order))[0].warning).toContain('counts as delivered late')
  await withdraw(wrong)
  await letTimePass(order.id, { hours: 0 })
  expect(await refundsOf(order)).toEqual([{ amount: 2500 }])
})

test('a withdrawn instrumental is owed again, and only a customer who had it is told', async () => {
  const order = await anAcceptedOrder(artist, { addOns: ['instrumental'] })
  const { id, customer } = order
  await withdraw(await deliver(order, wrongFile, { kind: 'instrumental' }))
  expect(await subjectsTo(customer.email, id, 'song-withdrawn')).toEqual([])
  expect(JSON.stringify(await dashboard(order))).not.toContain('withdrawn')

  const song = await deliver(order)
  const wrong = await deliver(order, wrongFile, { kind: 'instrumental' })
  await withdraw(wrong)
  expect(await dashboard(order)).toMatchObject({
    status: 'completed',
    files: [{ id: song }],
    stillOwed: ['Instrumental Version'],
  })
  expect((await customer.get(`/api/songs/${wrong}/download`)).status).toBe(404)
  expect(await isListed('instrumentals', id)).toBe(true)
  expect((await must(artist.get(`/api/studio/orders/${id}`))).stage).toBe('instrumental')
  await waitForMail(customer.email, '', { containing: 'still owe you the instrumental' })
})

test('admins hear of a parcel that was shipped with the withdrawn song', async () => {
  const order = await aPaidOrder({ package: 'deluxe' })
  const wrong = await deliver(order, wrongFile)
  await must(staff.post(`/api/orders/${order.id}/ship`, { carrier: 'UPS' }))
  await withdraw(wrong)
  expect(await subjectsTo(staff.email, order.id, 'parcel-alert')).toHaveLength(1)
})

test('a cancelled order stays cancelled, and nobody is promised a song', async () => {
  const order = await anAcceptedOrder(artist)
  const wrong = await deliver(order, wrongFile)
  await must(staff.post(`/api/orders/${order.id}/refund`, { reason: 'Sorry' }))
  const link = await preview(order)
  await withdraw(wrong)
  expect((await order.read()).status).toBe('cancelled')
  expect((await visitor().get(link)).status).toBe(410)
  expect(await mailsAbout(order.id, 'song-withdrawn')).toBe(0)
})

test('only a delivered file is withdrawn, with a reason, and once', async () => {
  const order = await anAcceptedOrder(artist)
  const { doc: waiting } = await must(artist.upload('/api/songs', wrongFile, { order: order.id }))
  expect((await tryWithdrawing(waiting.id)).status).toBe(409)
  const song = await deliver(order)
  for (const reason of [' ', 'x'.repeat(1001)])
    expect((await tryWithdrawing(song, reason)).status).toBe(400)
  expect((await tryWithdrawing(order.id)).status).toBe(404)

  const both = await Promise.all([tryWithdrawing(song), tryWithdrawing(song)])
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409])
  expect(await subjectsTo(order.customer.email, order.id, 'song-withdrawn')).toHaveLength(1)
  expect(await buttons(order)).toEqual([])
})

test('a preview link ends when its file is replaced', async () => {
  const order = await aPaidOrder()
  await deliver(order, wrongFile)
  const link = await preview(order)
  await deliver(order)
  expect((await visitor().get(link)).status).toBe(410)
})
