import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { ticketOf, ticketRows } from '../../support/desks.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { deliver } from '../../support/promises.ts'

const mp3 = audioFile('mp3', { seconds: 1 })

let boss, nora, wade
beforeAll(async () => {
  ;[boss, nora, wade] = await Promise.all([admin(), artistWithLogin(), artistWithLogin()])
})

/** A button of the ticket as it is now, to be pressed later. */
async function button(order, label: string) {
  const { path, body } = (await ticketOf(order)).actions.find((each) =>
    each.label.startsWith(label),
  )
  return (typed = {}) => boss.post(path, { ...body, ...typed })
}

async function expectStale(pending, field: string) {
  const { status, body } = await pending
  expect([status, body.errors?.[0]]).toMatchObject([409, { code: 'stale', field }])
  return body.errors[0]
}

test('two corrections of different fields both hold, and one of the same field is refused', async () => {
  const wishes = { pronunciation: 'ZO-ee' }
  const order = await anAcceptedOrder(nora, { story: 'She rows at dawn.', wishes })
  const correct = (body) => order.customer.post(`/api/orders/${order.id}/brief`, body)
  const first = { story: 'She rows at dusk.', seen: { story: 'She rows at dawn.' } }
  await must(correct(first))
  await must(correct(first))
  await must(correct({ wishChanges: { mood: 'sentimental' }, seen: { mood: '' } }))

  const late = correct({ story: 'She sails.', seen: { story: 'She rows at dawn.' } })
  expect(await expectStale(late, 'story')).toMatchObject({
    current: 'She rows at dusk.',
    message: expect.stringContaining('“She rows at dusk.”'),
  })
  await expectStale(correct({ wishChanges: { mood: '' }, seen: { mood: '' } }), 'mood')
  expect(await order.read()).toMatchObject({
    story: 'She rows at dusk.',
    wishes: { pronunciation: 'ZO-ee', mood: 'sentimental' },
  })
  expect(await mailsAbout(order.id, 'brief-corrected')).toBe(2)
})

test('of two corrections of one field at the same moment, one is refused', async () => {
  const order = await anAcceptedOrder(nora, { story: 'Old' })
  const responses = await Promise.all(
    ['Phone', 'Laptop'].map((story) =>
      order.customer.post(`/api/orders/${order.id}/brief`, { story, seen: { story: 'Old' } }),
    ),
  )
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409])
})

test('a button that names one artist does nothing to the next', async () => {
  const order = await aPaidOrder({ artistId: nora.artistId })
  const path = `/api/orders/${order.id}`
  const start = await button(order, `Start work for ${nora.name}`)
  const [reassign, passOn] = [await button(order, 'Reassign'), await button(order, 'Pass to')]
  await must(nora.post(`${path}/decline`))
  await must(boss.post(`${path}/assign`, { artistId: wade.artistId }))

  await expectStale(start(), 'artist')
  await expectStale(reassign({ artistId: 'nobody' }), 'artist')
  await expectStale(passOn(), 'artist')
  expect((await must(wade.get(`/api/studio/orders/${order.id}`))).stage).toBe('offer')
  expect((await must(boss.get(`${path}/messages`))).messages).toEqual([])
})

test('Reassign discards no song that its page did not show, and names one that it does', async () => {
  const order = await anAcceptedOrder(nora)
  const reassign = await button(order, 'Reassign')
  await must(nora.upload('/api/songs', mp3, { order: order.id }))
  await expectStale(reassign({ artistId: wade.artistId }), 'files')

  const { actions } = await ticketOf(order)
  expect(actions.find(({ label }) => label === 'Reassign').warning).toContain(
    `${nora.name} loses the order. The song that waits for your check is discarded.`,
  )
  await must((await button(order, 'Reassign'))({ artistId: wade.artistId }))
})

test('a song is not released, nor replaced, past what its page showed', async () => {
  const order = await anAcceptedOrder(nora)
  const { seen } = (await ticketOf(order)).upload
  await must(nora.upload('/api/songs', mp3, { order: order.id }))
  const release = await button(order, 'Release song')
  await expectStale(boss.upload('/api/songs', mp3, { order: order.id, seen }), 'files')

  await must(order.customer.post(`/api/orders/${order.id}/brief`, { recipientName: 'Kathryn' }))
  await expectStale(release(), 'brief')
  expect((await order.read()).status).toBe('in_progress')
  await must((await button(order, 'Release song'))())
})

test('two admins who refund the same complaint pay once, and a form may still be sent again', async () => {
  const order = await aPaidOrder()
  const [mine, theirs] = [await button(order, 'Refund'), await button(order, 'Refund')]
  const cancel = await button(order, 'Cancel order')
  const typed = { amount: 1000, reason: 'A day late' }
  await must(mine(typed))
  await must(mine(typed))
  await expectStale(theirs(typed), 'refundable')
  await expectStale(cancel({ reason: 'Asked by phone' }), 'refundable')
  expect(await order.read()).toMatchObject({ status: 'paid', amountRefunded: 1000 })
})

test('a revision or a withdrawal that was meant for the order as it was is refused', async () => {
  const order = await aDeliveredOrder()
  const revise = await button(order, 'Request a revision')
  await deliver(order.id)
  await expectStale(revise({ text: 'Slower' }), 'song')

  const withdraw = await button(order, 'Withdraw')
  await must((await button(order, 'Request a revision'))({ text: 'Slower' }))
  await deliver(order.id)
  await expectStale(withdraw({ reason: 'Wrong file' }), 'files')
  expect((await order.read()).status).toBe('completed')
})

test('a parcel is not shipped past a newer song, nor past tracking details from another desk', async () => {
  const order = await aDeliveredOrder({ package: 'deluxe' })
  const early = await button(order, 'Mark as shipped')
  await deliver(order.id)
  await expectStale(early({ carrier: 'UPS' }), 'song')

  const [mine, theirs] = [await button(order, 'Mark as'), await button(order, 'Mark as')]
  const typed = { carrier: 'UPS', trackingNumber: '1Z1' }
  await must(mine(typed))
  await must(mine(typed))
  await expectStale(theirs({ carrier: 'DHL' }), 'parcel')
  expect(await mailsAbout(order.id, 'parcel-shipped')).toBe(1)

  await must((await button(order, 'Correct the tracking'))({ carrier: 'DHL' }))
  expect(await mailsAbout(order.id, 'parcel-shipped')).toBe(2)
})

test('a version of the song that the page did not show does not become a sample', async () => {
  const order = await aDeliveredOrder()
  const consent = (consent: boolean) =>
    must(order.customer.post(`/api/orders/${order.id}/sample-consent`, { consent }))
  onTestFinished(() => consent(false))
  await consent(true)
  const early = await button(order, 'Add to the sample library')
  await deliver(order.id)
  await expectStale(early({ mood: 'happy' }), 'song')
  await must((await button(order, 'Add to the sample library'))({ mood: 'happy' }))
})

test('two admins who record the same payout record it once, and a form may still be sent again', async () => {
  const artist = await artistWithLogin()
  await deliver((await anAcceptedOrder(artist)).id)
  async function payoutButton() {
    const { balances } = await must(boss.get('/api/earnings/balances'))
    const { path, body } = balances.find(({ id }) => id === artist.artistId).payout
    return () => boss.post(path, { ...body, amount: 500 })
  }
  const paidOut = async () => (await must(artist.get('/api/studio/earnings'))).paidOut
  const [mine, theirs] = [await payoutButton(), await payoutButton()]
  await must(mine())
  await must(mine())
  await expectStale(theirs(), 'paidOut')
  expect(await paidOut()).toBe(500)

  await must((await payoutButton())())
  expect(await paidOut()).toBe(1000)
})

test('a reply leaves a message that came meanwhile unread', async () => {
  const order = await anAcceptedOrder(nora)
  const write = (text) => must(order.customer.post(`/api/orders/${order.id}/messages`, { text }))
  await write('Is it on time?')
  const reply = await button(order, 'Send a message')
  await write('Please cancel it')
  await must(reply({ text: 'It is' }))
  const unread = (await ticketRows(order, 'Messages')).filter((row) => row.startsWith('Unread'))
  expect(unread).toEqual([expect.stringContaining('Please cancel it')])
})

test('a name, a queue limit and a profile are not written over unseen', async () => {
  const person = await newCustomer()
  const rename = (body) => person.patch(`/api/users/${person.id}`, body)
  await must(rename({ fullName: 'Ann Lee' }))
  await must(rename({ fullName: 'Ann Ray', seen: { fullName: 'Ann Lee' } }))
  await expectStale(rename({ fullName: 'Ann Day', seen: { fullName: 'Ann Lee' } }), 'fullName')

  const artist = await artistWithLogin()
  await must(boss.patch(`/api/artists/${artist.artistId}/workload`, { queueLimit: 2 }))
  const limit = { queueLimit: 9, seen: { queueLimit: null } }
  await expectStale(artist.patch('/api/studio/workload', limit), 'queueLimit')

  const { bio, name } = await must(artist.get('/api/studio/profile'))
  const propose = (body) => artist.post('/api/studio/profile', body)
  await must(propose({ bio: 'Plays the oud.', seen: { bio } }))
  expect(await must(propose({ name: 'Noor', seen: { name } }))).toMatchObject({
    name: 'Noor',
    bio: 'Plays the oud.',
  })
  await expectStale(propose({ bio: 'Sings.', seen: { bio } }), 'bio')
})

test('`seen` tells an artist nothing about the money', async () => {
  const order = await aPaidOrder({ artistId: nora.artistId })
  await must(nora.post(`/api/orders/${order.id}/accept`, { seen: { refundable: -1 } }))
})
