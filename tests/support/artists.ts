import { must } from './client.ts'
import { newArtist } from './content.ts'
import { sql } from './database.ts'
import { aPaidOrder } from './order-states.ts'
import { admin, logIn, newCustomer } from './people.ts'
import { shop } from './shop.ts'

/** An artist of the test's own, logged in. They play no genre, so no other test's order finds them. */
export async function artistWithLogin(profile: object = {}) {
  const { id: artistId, name } = await newArtist({ genres: [], ...profile })
  const person = await newCustomer()
  await must((await admin()).patch(`/api/users/${person.id}`, { role: 'artist', artist: artistId }))
  return Object.assign(person, { artistId, name })
}

/** The demo artist to whom the shop has offered an order, logged in. */
export async function offeredArtist(orderId: string) {
  const [{ email }] = await sql(
    'select email from users join orders using (artist_id) where orders.id = $1',
    [orderId],
  )
  return logIn({ email, password: shop().accounts.artist.password })
}

export async function anAcceptedOrder(artist, choices = {}) {
  const order = await aPaidOrder({ artistId: artist.artistId, ...choices })
  await must(artist.post(`/api/orders/${order.id}/accept`))
  return order
}
