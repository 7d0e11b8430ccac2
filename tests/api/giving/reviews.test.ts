import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist, pageAt, published, waitingReview } from '../../support/content.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { paidOrder } from '../../support/orders.ts'
import { editor, newCustomer, visitor } from '../../support/people.ts'

const WORDS = { rating: 5, comment: 'She played it twice.', customerName: 'A customer' }

let staff
beforeAll(async () => void (staff = await editor()))

test('only the owner of a delivered order reviews it, once, and cannot approve it', async () => {
  const artist = await newArtist()
  const { customer, orderId } = await aDeliveredOrder({ artistId: artist.id })
  const review = { ...WORDS, order: orderId, approved: true, status: 'approved', artist: null }

  expect((await visitor().post('/api/reviews', review)).status).toBe(401)
  expect((await (await newCustomer()).post('/api/reviews', review)).status).toBe(404)
  expect((await staff.post('/api/reviews', review)).status).toBe(404)
  const undelivered = await paidOrder(customer)
  expect((await customer.post('/api/reviews', { ...review, order: undelivered.id })).status).toBe(
    409,
  )

  for (const [change, error] of [
    [{ rating: 0 }, 'Please select a rating'],
    [{ rating: 4.5 }, 'Rating must be between 1 and 5'],
    [{ comment: ' ' }, 'Comment is required'],
    [{ comment: 'x'.repeat(1001) }, 'Comment must be less than 1000 characters'],
    [{ customerName: '' }, 'Name is required'],
  ]) {
    expect(await customer.post('/api/reviews', { ...review, ...change })).toMatchObject({
      status: 400,
      error,
    })
  }

  const responses = await Promise.all([1, 2, 3].map(() => customer.post('/api/reviews', review)))
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 409, 409])
  const { doc } = responses.find(({ ok }) => ok).body
  expect(doc).toMatchObject({ approved: false, status: 'waiting', artist: artist.id })
  expect((await customer.patch(`/api/reviews/${doc.id}`, { approved: true })).status).toBe(403)
  expect(await must(customer.get('/api/reviews/mine'))).toEqual({ reviewedOrders: [orderId] })
})

test('the public sees only approved reviews of three stars or more, but the average counts all approved', async () => {
  const artist = await newArtist()
  const good = await waitingReview(artist.id)
  const low = await waitingReview(artist.id, { rating: 2 })
  const waiting = await waitingReview(artist.id, { rating: 4 })
  const ids = `${good.review.id},${low.review.id}`
  await must(staff.patch(`/api/reviews?where[id][in]=${ids}`, { status: 'approved' }))

  const list = `/api/reviews?where[artist][equals]=${artist.id}&depth=2`
  for (const person of [visitor(), waiting.customer]) {
    const { docs } = await must(person.get(list))
    expect(docs.map(({ id }) => id)).toEqual([good.review.id])
    expect(docs[0]).not.toHaveProperty('user')
    expect(docs[0]).not.toHaveProperty('order')
    expect((await person.get(`/api/reviews/${waiting.review.id}`)).status).toBe(404)
  }
  expect(await must(visitor().get(`/api/artists/${artist.id}`))).toMatchObject({
    rating: 3.5,
    reviewCount: 2,
  })

  await published()
  const profile = await pageAt(`/artists/${artist.id}`)
  expect(profile).toContain(good.review.comment)
  expect(profile).not.toContain(low.review.comment)
  expect(profile).not.toContain(waiting.review.comment)

  onTestFinished(() => must(staff.post('/api/globals/figures', { minimumRating: 3 })))
  await must(staff.post('/api/globals/figures', { minimumRating: 1 }))
  expect((await must(visitor().get(list))).totalDocs).toBe(2)
})

test.each([
  'where[user][exists]=true',
  'where[user.email][like]=example',
  'where[order.story][like]=a',
  'sort=user.email',
  'sort=order.recipientName',
])('a visitor learns nothing private from %s', async (query) => {
  expect([400, 403]).toContain((await visitor().get(`/api/reviews?${query}`)).status)
})

test('an editor approves and rejects a review but cannot reword it, or see whose it is', async () => {
  const { review } = await waitingReview()
  const path = `/api/reviews/${review.id}`
  const rewording = { comment: 'Even better', rating: 1, customerName: 'Someone else' }

  await must(staff.patch(path, { approved: true, ...rewording }))
  const { comment, rating, customerName } = review
  expect(await must(visitor().get(path))).toMatchObject({ comment, rating, customerName })
  expect(await must(staff.get(path))).not.toHaveProperty('user')

  await must(staff.patch(path, { status: 'rejected' }))
  expect((await visitor().get(path)).status).toBe(404)
  expect((await staff.delete(path)).status).toBe(403)
})
