import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { must } from './client.ts'
import { aDeliveredOrder } from './order-states.ts'
import { editor, visitor } from './people.ts'
import { waitFor } from './wait-for.ts'

/** Text that appears nowhere else in the shop. */
export function unique(words: string) {
  return `${words} ${randomUUID().slice(0, 8)}`
}

export async function newArtist(fields: object = {}) {
  const profile = { name: unique('Artist'), bio: 'Sings and plays.', genres: ['folk'], ...fields }
  return (await must((await editor()).post('/api/artists', profile))).doc
}

/** Waits until the CMS says that every change so far is live. */
export async function published() {
  const staff = await editor()
  await waitFor('the site to be published', async () => {
    const { state } = await must(staff.get('/api/publication'))
    return state === 'live'
  })
}

export async function pageAt(path: string): Promise<string> {
  return must(visitor().get(path))
}

export async function photoFile(width = 900, height = 600) {
  const buffer = await sharp({ create: { width, height, channels: 3, background: '#7c1d27' } })
    .withExif({ IFD0: { Make: 'Telltale Camera' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  return { name: 'Sideways 写真.JPG', mimeType: 'image/jpeg', buffer }
}

export async function waitingReview(artistId?: string, fields: object = {}) {
  const { customer, orderId } = await aDeliveredOrder({ artistId })
  const review = {
    order: orderId,
    rating: 5,
    comment: unique('We wept'),
    customerName: unique('Name'),
  }
  const { doc } = await must(customer.post('/api/reviews', { ...review, ...fields }))
  return { review: doc, customer, orderId }
}
