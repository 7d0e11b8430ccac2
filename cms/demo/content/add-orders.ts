import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { settings } from '../../adapters/settings.ts'
import type { OrderStatus } from '../../domain/orders/order-moves.ts'
import type { OrderRequest } from '../../domain/orders/order-request.ts'
import { saleOf } from '../../domain/orders/sale.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { acceptOffer } from '../../features/lifecycle/accept.ts'
import { approveSong } from '../../features/lifecycle/approve.ts'
import { cancelOrder } from '../../features/lifecycle/cancel.ts'
import { openCheckout } from '../../features/lifecycle/check-out.ts'
import { sendLyrics } from '../../features/lifecycle/send-lyrics.ts'
import { syncWithStripe } from '../../features/lifecycle/stripe/sync-with-stripe.ts'
import { verifyPayment } from '../../features/lifecycle/stripe/verify-payment.ts'
import { storeSong } from '../../features/lifecycle/upload.ts'
import { createOrder } from '../../features/orders/record/create-order.ts'
import { changeOrder, withLockedOrder } from '../../features/orders/record/order-store.ts'
import { readCatalogue } from '../../features/site/catalogue/read-catalogue.ts'
import { inTransaction } from '../../http/transaction.ts'
import type { Order, User } from '../../payload-types.ts'
import { addExampleGift, recordExampleSong } from './add-example-gift.ts'
import { asUpload } from './as-upload.ts'
import { LYRICS_TO_READ, ORDERS } from './words/orders.ts'
import { ORDER_SOURCES } from './words/visits.ts'

const CARD = { card: '4242424242424242', expiry: '12/49', cvc: '123', postalCode: '10001' }

async function place(
  outer: PayloadRequest,
  customerId: string,
  request: OrderRequest,
): Promise<Order> {
  const sale = saleOf(await readCatalogue(outer), request)
  if ('refusal' in sale) throw new Error(`A demo order was refused: ${sale.refusal}`)
  return inTransaction(outer, async (req) =>
    changeOrder(req, await createOrder(req, customerId, request, sale), { fictional: true }),
  )
}

/** On the simulator's own page, as a customer would, so that its books and the shop's agree. */
async function pay(req: PayloadRequest, order: Order, simulator: string): Promise<void> {
  const { sessionId } = await openCheckout(req, order)
  const form = { method: 'POST', body: new URLSearchParams(CARD), redirect: 'manual' } as const
  await fetch(new URL(`/pay/${sessionId}`, simulator), form)
  const { success, error } = await verifyPayment(req, sessionId)
  if (!success) throw new Error(`A demo order could not be paid: ${error}`)
}

async function accept(outer: PayloadRequest, { id }: Order): Promise<void> {
  await withLockedOrder(outer, id, (req, order) => acceptOffer(req, order, 'artist'))
}

function requestOf(person: User, payload: Payload): Promise<PayloadRequest> {
  return createLocalReq({ user: { ...person, collection: 'users' } }, payload)
}

async function deliver(req: PayloadRequest, { id, genre }: Order, artist: User): Promise<void> {
  const { title, lyrics, wav: bytes } = recordExampleSong(genre)
  const data = { title, lyrics, order: id }
  const asArtist = await requestOf(artist, req.payload)
  const song = await asUpload({ name: `${title}.wav`, bytes, data }, (upload) =>
    storeSong(asArtist, upload),
  )
  await approveSong(req, song.id)
}

async function cancel(outer: PayloadRequest, { id }: Order): Promise<void> {
  await withLockedOrder(outer, id, (req, order) => cancelOrder(req, order, { actor: 'customer' }))
  await syncWithStripe(outer, id)
}

/** With a Stripe key in place of the simulator nothing can be paid, so there is only the pending one. */
export async function addOrders(payload: Payload, customer: User, artist: User): Promise<void> {
  const artistId = idOf(artist.artist)
  const req = await createLocalReq({}, payload)
  const simulator = settings().stripe.apiUrl
  for (const [status, request] of Object.entries(ORDERS) as [OrderStatus, OrderRequest][]) {
    if (status !== 'pending' && !simulator) continue
    const orderDetails = { ...request.orderDetails, artistId }
    const order = await place(req, customer.id, {
      ...request,
      orderDetails,
      source: ORDER_SOURCES[status],
    })
    if (status !== 'pending' && simulator) await pay(req, order, simulator)
    if (status === 'in_progress' || status === 'completed') await accept(req, order)
    if (status === 'in_progress')
      await sendLyrics(await requestOf(artist, payload), order.id, { text: LYRICS_TO_READ })
    if (status === 'completed') {
      await deliver(req, order, artist)
      await addExampleGift(await requestOf(customer, payload), order)
    }
    if (status === 'cancelled') await cancel(req, order)
  }
}
