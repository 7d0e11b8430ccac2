import { beforeEach, describe, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { newArtist } from '../../support/content.ts'
import { dashboardOf, ticketOf, toldToCustomer } from '../../support/desks.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { deliver, isListed, subjectsTo } from '../../support/promises.ts'

let boss
beforeEach(async () => {
  boss = await admin()
})

const assign = ({ id }, artistId) => must(boss.post(`/api/orders/${id}/assign`, { artistId }))
const changesTold = (order) => toldToCustomer(order, 'artist-changed')

describe('a customer is told', () => {
  test('of every change that follows one they were told of, and when free cancellation ends', async () => {
    const [chosen, next] = [await artistWithLogin(), await artistWithLogin()]
    const order = await aPaidOrder({ artistId: chosen.artistId })
    await must(chosen.post(`/api/orders/${order.id}/decline`))
    const asked = (await ticketOf(order)).actions.find(({ label }) => label.startsWith('Start'))
    const matched = asked.label.replace('Start work for ', '')
    await assign(order, next.artistId)
    const told = await changesTold(order)
    expect(told).toHaveLength(2)
    expect(told).toEqual(
      expect.arrayContaining([
        expect.stringContaining(`${chosen.name} cannot make this song. We have asked ${matched}.`),
        expect.stringContaining(`${matched} cannot make this song. We have asked ${next.name}.`),
      ]),
    )

    await must(next.post(`/api/orders/${order.id}/accept`))
    expect(await toldToCustomer(order, 'work-begun')).toEqual([
      expect.stringContaining('cancel for a full refund for the next 24 hours'),
    ])
  })

  test('of none while the shop looks for an artist whom they never chose or met', async () => {
    const order = await aPaidOrder()
    await letTimePass(order.id, { hours: 25 })
    await must(
      boss.post(`/api/orders/${order.id}/assign`, { artistId: (await artistWithLogin()).artistId }),
    )
    await must(boss.post(`/api/orders/${order.id}/decline`))
    expect(await changesTold(order)).toEqual([])
    expect(JSON.stringify((await dashboardOf(order)).history)).not.toContain('cannot make')
    expect(JSON.stringify((await ticketOf(order)).history)).toContain('cannot make')
  })

  test('that the shop makes the song, and then of an artist again', async () => {
    const [first, next] = [await artistWithLogin(), await artistWithLogin()]
    const order = await anAcceptedOrder(first)
    await assign(order, 'nobody')
    expect(await changesTold(order)).toEqual([expect.stringContaining('Our own team will make it')])
    await assign(order, next.artistId)
    expect(await changesTold(order)).toContainEqual(expect.stringContaining(`asked ${next.name}`))
  })
})

test('a song that the shop makes itself is on a list of its own, and not unassigned', async () => {
  const order = await aPaidOrder()
  await assign(order, 'nobody')
  const lists = () =>
    Promise.all(['with-the-shop', 'unassigned'].map((name) => isListed(name, order.id)))
  expect(await lists()).toEqual([true, false])
  expect((await ticketOf(order)).warnings).toEqual([])

  await assign(order, (await artistWithLogin()).artistId)
  expect(await lists()).toEqual([false, false])
})

test.each([
  ['role', async () => ({ role: 'customer' })],
  ['profile', async () => ({ artist: (await newArtist({ genres: [] })).id })],
])(
  "an artist's work is unassigned, and admins are told, when their %s changes",
  async (_, change) => {
    const artist = await artistWithLogin()
    const order = await anAcceptedOrder(artist)
    await must(boss.patch(`/api/users/${artist.id}`, { fullName: 'Another Name' }))
    expect(await mailsAbout(order.id, 'login-gone-alert')).toBe(0)

    await must(boss.patch(`/api/users/${artist.id}`, await change()))
    expect(await isListed('unassigned', order.id)).toBe(true)
    expect(await subjectsTo(boss.email, order.id, 'login-gone-alert')).toHaveLength(1)
    expect((await ticketOf(order)).warnings).toEqual([
      expect.stringContaining('no longer has a login'),
    ])
  },
)

test('an artist who is offered only a revision is told why it has no fee', async () => {
  const [first, next] = [await artistWithLogin(), await artistWithLogin()]
  const order = await anAcceptedOrder(first)
  await deliver(order.id)
  await must(order.customer.post(`/api/orders/${order.id}/revisions`, { text: 'Slower' }))
  expect(await must(first.get(`/api/studio/orders/${order.id}`))).toMatchObject({
    fee: 2500,
    feeNote: null,
  })

  await assign(order, next.artistId)
  expect(await must(next.get(`/api/studio/orders/${order.id}`))).toMatchObject({
    fee: 0,
    feeNote: expect.stringContaining('its fee covered the revisions'),
  })
  await waitForMail(next.email, 'A revision for you', { containing: 'Someone else delivered' })
})
