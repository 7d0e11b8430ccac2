import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin } from '../../support/people.ts'
import { subjectsTo } from '../../support/promises.ts'

const mp3 = audioFile('mp3')
const DETAILS = { title: 'The Lake', lyrics: 'You held me up', aiUse: 'none' }
const EMPTY = { title: '', lyrics: '', aiUse: '' }

const upload = async ({ id }, fields = {}) =>
  (await must((await admin()).upload('/api/songs', mp3, { order: id, ...fields }))).doc
const revise = ({ id, customer }) =>
  must(customer.post(`/api/orders/${id}/revisions`, { text: 'Slower, please' }))

test('a replacement or a revision keeps the details that its upload leaves empty', async () => {
  const order = await aPaidOrder({ addOns: ['instrumental'] })
  await upload(order, DETAILS)
  expect(await upload(order, EMPTY)).toMatchObject(DETAILS)
  expect(await upload(order, { title: 'Still Water' })).toMatchObject({
    ...DETAILS,
    title: 'Still Water',
  })
  await revise(order)
  await upload(order, { ...EMPTY, lyrics: 'You held me up, slowly' })

  const keepsake = (name) => must(order.customer.get(`/api/orders/${order.id}/${name}`))
  expect(await keepsake('certificate')).toMatchObject({ title: 'Still Water', aiUse: 'none' })
  expect((await keepsake('lyric-sheet')).lyrics).toBe('You held me up, slowly')
  expect(await upload(order, { kind: 'instrumental' })).toMatchObject({
    title: 'Still Water',
    lyrics: null,
  })
})

test('a declaration on AI does not pass to the artist who takes over a revision', async () => {
  const [first, second] = [await artistWithLogin(), await artistWithLogin()]
  const order = await anAcceptedOrder(first)
  await upload(order, DETAILS)
  await revise(order)
  await must((await admin()).post(`/api/orders/${order.id}/assign`, { artistId: second.artistId }))
  await must(second.post(`/api/orders/${order.id}/accept`))
  expect(await upload(order)).toMatchObject({ ...DETAILS, aiUse: null })
})

test('the mail about a revised song says that it is one, also when it is sent again', async () => {
  const order = await aPaidOrder()
  const { email } = order.customer
  await upload(order)
  await revise(order)
  await upload(order)
  await must((await admin()).post('/api/notify-song-ready', { orderId: order.id }))

  expect(await subjectsTo(email, order.id, 'song-ready')).toEqual([
    'Your song is ready',
    'Your revised song is ready',
    'Your revised song is ready',
  ])
  await waitForMail(email, 'Your revised song is ready', { containing: 'Version 2 of the song' })
})

test('a wrong file that was replaced can still be withdrawn, and takes its words along', async () => {
  const [boss, order] = [await admin(), await aPaidOrder()]
  const upload = async (fields = {}) =>
    (await must(boss.upload('/api/songs', audioFile('mp3'), { order: order.id, ...fields }))).doc.id
  const wrong = await upload({ title: 'For the Smiths', lyrics: 'Smith, Smith' })
  const right = await upload()
  const { actions } = await must(boss.get(`/api/orders/${order.id}/ticket`))
  const { path } = actions.find(({ label }) => label === 'Withdraw the replaced file')
  expect(path).toContain(wrong)
  await must(boss.post(path, { reason: 'Another family' }))

  expect(await must(order.customer.get(`/api/my-orders/${order.id}`))).toMatchObject({
    status: 'completed',
    song: { id: right, title: 'A song for Mum', lyrics: null },
  })
  await waitForMail(order.customer.email, 'We have withdrawn a file', { containing: 'delete it' })
})
