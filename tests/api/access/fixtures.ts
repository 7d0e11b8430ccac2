import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { once, type World } from './world.ts'

export const STORY = 'A story that only its author and admins may read'
export const REVIEW = { rating: 5, comment: 'We all cried', customerName: 'A customer' }

export const mp3 = audioFile('mp3', { seconds: 1 })

/** Each of these makes a new order of `customer`. */
export const pendingOrder = ({ customer }: World) => aPendingOrder({ customer, story: STORY })
export const paidOrder = ({ customer }: World) => aPaidOrder({ customer, story: STORY })
export const deliveredOrder = ({ customer }: World, file = mp3) =>
  aDeliveredOrder({ customer, story: STORY, file })

/** Delivered as a WAV, so it has an MP3 copy too. Rows leave it delivered. */
export const theOrder = once((world) => deliveredOrder(world, audioFile('wav', { seconds: 1 })))

export async function waitingReview(world: World) {
  const order = (await deliveredOrder(world)).id
  const { doc } = await must(world.customer.post('/api/reviews', { ...REVIEW, order }))
  world.discardLater(`/api/reviews/${doc.id}`)
  return doc
}
