import { randomUUID } from 'node:crypto'
import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { photoFile, published } from '../support/content.ts'
import { giftApi, inHours, share } from '../support/gifts.ts'
import { aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { payments } from '../support/orders.ts'
import { admin, editor, signUpCustomer, visitor } from '../support/people.ts'
import { saveRecording } from '../support/recordings.ts'

const shortMp3 = () => audioFile('mp3', { seconds: 1, ffmpegArgs: ['-b:a', '32k'] })
const shortWav = () => audioFile('wav', { seconds: 0.5, ffmpegArgs: ['-ar', '8000'] })

async function editContent(artist) {
  const [staff, boss] = [await editor(), await admin()]
  const photo = await must(staff.upload('/api/photos', await photoFile(300, 200)))
  await must(staff.post(`/api/artists/${artist.artistId}/photo`, { photo: photo.doc.id }))
  const sample = { title: 'Mañana', genre: 'folk', mood: 'happy', occasion: 'wedding' }
  await must(staff.upload('/api/samples', shortMp3(), { ...sample, artist: artist.artistId }))
  await must(
    staff.post('/api/faqs', {
      question: 'Can Zoë sing for {{lowest price}}?',
      answer: '**Yes**, gladly.',
    }),
  )
  await must(staff.post('/api/globals/brand', { name: 'Encore 歌' }))
  const { docs } = await must(boss.get('/api/packages?where[key][equals]=basic'))
  await must(boss.patch(`/api/packages/${docs[0].id}`, { price: 2750 }))
  const proposal = { bio: 'A draft that waits for staff.', genres: ['folk'], specialties: ['Harp'] }
  await must(artist.post('/api/studio/profile', { ...proposal, name: artist.name }))
}

async function upload(artist, order, file, fields = {}) {
  const song = { order: order.id, ticked: [], ...fields }
  return (await must(artist.upload('/api/songs', file, song))).doc.id
}

async function delivered(artist, choices, file = shortMp3()) {
  const order = await anAcceptedOrder(artist, choices)
  const id = await upload(artist, order, file, { title: 'Озеро', lyrics: 'By the lake\n🎂' })
  await must((await admin()).post(`/api/songs/${id}/release`))
  return order
}

/** Delivered, shared, thanked for, reviewed, shipped and partly refunded. */
async function finished(artist, customer) {
  const boss = await admin()
  const choices = { customer, package: 'deluxe', recipientName: 'Бабушка' }
  const order = await delivered(artist, choices, shortWav())

  const gift = await share(order, { dedication: 'For you 💛', allowDownload: true })
  await must(customer.upload('/api/gift-photos', await photoFile(300, 200), { order: order.id }))
  await must(visitor().post(`${giftApi(gift)}/thanks`, { text: 'We wept.' }))
  const review = { order: order.id, rating: 5, comment: 'Lovely.', customerName: 'Zoë' }
  const { doc } = await must(customer.post('/api/reviews', review))
  await must(boss.patch(`/api/reviews/${doc.id}`, { status: 'approved' }))
  await must(boss.post(`/api/orders/${order.id}/ship`, { carrier: 'UPS', trackingNumber: '1Z9' }))
  await must(boss.post(`/api/orders/${order.id}/refund`, { amount: 500, reason: 'A scratch' }))
  await must(boss.post(`/api/artists/${artist.artistId}/payouts`, { amount: 1000 }))
  return { order, gift }
}

/** Offered and not yet accepted, with a corrected brief, a recording, a memory and a message. */
async function offered(artist, customer) {
  const wishes = { pronunciation: 'ZO-ee', recordingId: await saveRecording(customer) }
  const order = await aPaidOrder({ customer, artistId: artist.artistId, wishes })
  const path = `/api/orders/${order.id}`
  await must(
    customer.post(`${path}/brief`, { recipientName: 'Zoë', story: 'She sings. '.repeat(9) }),
  )
  const { url } = await must(customer.post(`${path}/memories/link`, { open: true }))
  const memory = { author: 'Ida', text: 'The picnic in the rain.' }
  await must(visitor().post(url.replace('/memories/', '/api/memories/'), memory))
  await must(customer.post(`${path}/messages`, { text: 'It is for Sunday.' }))
  return order
}

/** Uses the shop as its people would, until it holds one of everything that it can store. */
export async function fillShop() {
  const artist = await artistWithLogin({ name: 'Nóra Vale' })
  const customer = await signUpCustomer({ fullName: 'Zoë 李明' })
  await editContent(artist)

  const pending = await aPendingOrder({ customer, recipientName: 'Dad' })
  // The simulator's clock cannot be moved, so no session may be left to expire by itself.
  await payments().stripe.checkout.sessions.expire(pending.sessionId)
  const cancelled = await aPaidOrder({ customer, package: 'basic' })
  await must(customer.post(`/api/orders/${cancelled.id}/cancel`))
  const checking = await anAcceptedOrder(artist, { customer, addOns: ['rush', 'instrumental'] })
  await upload(artist, checking, shortMp3())
  const revising = await delivered(artist, { customer, occasion: 'memorial' })
  await must(customer.post(`/api/orders/${revising.id}/revisions`, { text: 'Slower, please.' }))
  const lockedGift = await share(revising, { revealAt: inHours(100) })
  const { order: completed, gift } = await finished(artist, customer)
  const orders = { pending, cancelled, checking, revising, completed }
  Object.assign(orders, { offered: await offered(artist, customer) })

  await must(customer.post('/api/draft', { id: randomUUID(), editedAt: Date.now(), story: 'Half' }))
  const message = { fullName: 'Zoë', phone: '555 0100 100', message: 'Do you ship to Ely?' }
  await must(
    visitor().post('/api/send-contact-email', {
      ...message,
      email: customer.email,
      subject: 'other',
    }),
  )
  await published()
  return {
    people: { customer, artist, admin: await admin(), editor: await editor() },
    orders: Object.fromEntries(Object.entries(orders).map(([name, { id }]) => [name, id])),
    gifts: [gift, lockedGift].map((url) => new URL(giftApi(url)).pathname),
  }
}
