import { expect, onTestFinished, test } from 'vitest'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { askDate, genreWith } from '../../support/diaries.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { inDays } from '../../support/promises.ts'

const DAY_MS = 86_400_000
const daysTo = (moment: string) => (Date.parse(moment) - Date.now()) / DAY_MS
const codeOf = ({ status, body }) => [status, body.errors?.[0].code]

async function ownGenre(...workloads: object[]) {
  const own = await genreWith(...workloads)
  onTestFinished(own.close)
  return own
}

test('with room, the date is the end of the range, and bad choices are named', async () => {
  const date = await must(askDate({ genre: 'pop', addOns: '', artistId: '' }))
  expect(date).toMatchObject({ later: false, sooner: [] })
  expect(daysTo(date.dueAt)).toBeCloseTo(5, 2)
  expect(daysTo(date.packages.basic.dueAt)).toBeCloseTo(7, 2)
  expect(daysTo(date.rushDueAt)).toBeCloseTo(2, 2)
  expect(daysTo((await must(askDate({ addOns: 'rush' }))).dueAt)).toBeCloseTo(2, 2)
  expect(daysTo((await must(askDate({ approveLyrics: 'true' }))).dueAt)).toBeCloseTo(7, 2)

  for (const [choices, words] of [
    [{ package: '' }, 'choose a package'],
    [{ package: 'gold' }, 'package'],
    [{ addOns: 'rush,tuba' }, '"tuba"'],
    [{ genre: 'no-such' }, 'choose a genre'],
    [{ artistId: '7' }, 'Invalid artist'],
    [{ artistId: crypto.randomUUID() }, 'not available'],
    [{ noHurry: 'perhaps' }, 'true or false'],
    [{ addOns: 'rush', approveLyrics: 'true' }, 'one or the other'],
  ] as const) {
    expect(await askDate(choices)).toMatchObject({
      status: 400,
      error: expect.stringContaining(words),
    })
  }
})

test('a full week gives a later date, which the order gets on every surface', async () => {
  const { genre, artists } = await ownGenre({ songsPerWeek: 2 }, {})
  const [{ artistId }, free] = artists
  await aPaidOrder({ genre, artistId })

  const date = await must(askDate({ genre, artistId, package: 'deluxe' }))
  expect(date).toMatchObject({ later: true, rushDueAt: null, sooner: [{ name: free.name }] })
  expect(daysTo(date.dueAt)).toBeGreaterThan(7)
  expect((await must(askDate({ genre }))).later).toBe(false)

  const choices = { genre, artistId, package: 'deluxe', timeZone: 'UTC' }
  const { id, customer, read, sessionId } = await aPaidOrder(choices)
  expect(await read()).toMatchObject({ dueAt: date.dueAt, artist: artistId })
  const verified = await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  expect(verified.order.dueAt).toBe(date.dueAt)
  const parcel = new Date(Date.parse(date.dueAt) + 3 * DAY_MS)
  const receipt = (await waitForMail(customer.email, 'receipt')).text.replaceAll(/\s+/g, ' ')
  expect(receipt).toContain(`have it by ${formatDate(date.dueAt, 'UTC')}`)
  expect(receipt).toContain(`be there by ${formatDate(parcel, 'UTC')}`)
  const ticket = await must((await admin()).get(`/api/orders/${id}/ticket`))
  expect(ticket.sections.flatMap(({ rows }) => rows)).toContainEqual(
    expect.objectContaining({ label: 'Later than usual', time: date.dueAt }),
  )
})

test('rush is sold only if someone who plays the genre can make it', async () => {
  const { genre, artists } = await ownGenre({ songsPerWeek: 4 })
  await aPaidOrder({ genre, addOns: ['rush'] })
  expect(codeOf(await askDate({ genre, addOns: 'rush' }))).toEqual([409, 'rush_unavailable'])
  const customer = await newCustomer()
  const order = () =>
    customer.post(
      '/api/create-checkout',
      orderRequest({ addOns: ['rush'], orderDetails: { genre } }),
    )
  expect(codeOf(await order())).toEqual([409, 'rush_unavailable'])
  await artists[0].set({ songsPerWeek: 14 })
  expect((await order()).status).toBe(200)
})

test('a date that has become later is shown before paying, also when paying later', async () => {
  const { genre } = await ownGenre({ songsPerWeek: 2 })
  const shown = await must(askDate({ genre }))
  const waiting = await aPendingOrder({ genre })
  await letTimePass(waiting.id, { hours: 1 })
  await aPaidOrder({ genre })

  const customer = await newCustomer()
  const request = orderRequest({ orderDetails: { genre }, expectedDueAt: shown.dueAt })
  const refused = await customer.post('/api/create-checkout', request)
  expect(codeOf(refused)).toEqual([409, 'date_changed'])
  expect((await must(customer.get('/api/orders'))).totalDocs).toBe(0)

  const path = `/api/orders/${waiting.id}/checkout`
  const later = await waiting.customer.post(path)
  expect(codeOf(later)).toEqual([409, 'date_changed'])
  const { dueAt } = later.body.errors[0]
  expect(dueAt).toBe((await must(askDate({ genre }))).dueAt)
  await must(waiting.customer.post(path, { expectedDueAt: dueAt }))
  expect((await waiting.read()).promisedAt).toBe(dueAt)
})

test('when every queue is full, each further order is promised a turn after the last', async () => {
  const { genre, artists } = await ownGenre({ queueLimit: 1 })
  await aPaidOrder({ genre })
  const first = await must(askDate({ genre }))
  expect(first).toMatchObject({ later: true, rushDueAt: null })
  expect(daysTo(first.dueAt)).toBeGreaterThan(9.9)
  expect(await (await aPaidOrder({ genre })).read()).toMatchObject({
    artist: null,
    dueAt: first.dueAt,
  })
  expect(daysTo((await must(askDate({ genre }))).dueAt)).toBeGreaterThan(14.9)

  // With nobody to match, the shop sells as it does before it has any artist.
  await artists[0].set({ availability: false })
  expect(daysTo((await must(askDate({ genre }))).dueAt)).toBeCloseTo(5, 2)
})

test('"no hurry" moves the date to a week before the day, and only by choice', async () => {
  const day = { neededBy: inDays(40), timeZone: 'UTC' }
  const dueAt = async (choices: object) => (await (await aPaidOrder(choices)).read()).dueAt
  expect(daysTo(await dueAt(day))).toBeCloseTo(5, 2)
  const quoted = await must(askDate({ ...day, noHurry: 'true' }))
  expect(quoted).toMatchObject({ dueAt: `${inDays(33)}T23:59:59.000Z`, later: false })
  const { read, customer } = await aPaidOrder({ ...day, noHurry: true })
  expect((await read()).dueAt).toBe(quoted.dueAt)
  expect((await waitForMail(customer.email, 'receipt')).text).toMatch(/no\shurry/)
  expect(await dueAt({ ...day, noHurry: true, package: 'deluxe' })).toContain(inDays(30))
  expect(daysTo(await dueAt({ neededBy: inDays(9), noHurry: true }))).toBeCloseTo(5, 2)

  const refusal = async (changes: object) =>
    (await customer.post('/api/create-checkout', orderRequest(changes))).error
  expect(await refusal({ addOns: ['rush'], orderDetails: { ...day, noHurry: true } })).toContain(
    'both rush',
  )
  expect(await refusal({ orderDetails: { noHurry: true } })).toContain('needs the date')
})
