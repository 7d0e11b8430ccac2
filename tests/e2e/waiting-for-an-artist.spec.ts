import { expect, test } from '../support/browser.ts'
import { payWith } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { genreWith } from '../support/diaries.ts'
import { aPaidOrder, aPendingOrder } from '../support/order-states.ts'
import { admin, newCustomer } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'

test('a buyer is promised word within 24 hours only if an artist is there to send it', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const { genre, artists, close } = await genreWith({ queueLimit: 1 })
  const customer = await newCustomer()
  await logInAs(customer)
  async function buy(choices = {}) {
    await page.goto((await aPendingOrder({ customer, genre, ...choices })).url)
    await payWith(page, CARDS.pays)
  }
  afterwards(close)
  await buy()
  await expect(page.getByText('Within 24 hours')).toBeVisible()
  await buy()
  await expect(page.getByText('your artist reaches out as soon as they are free')).toBeVisible()

  const [{ artistId, name, set }] = artists
  await set({ queueLimit: 5, timeAway: [{ from: inDays(0), to: inDays(12) }] })
  await buy({ artistId })
  await expect(page.getByText(`${name} reaches out as soon as they are free`)).toBeVisible()
  await expect(page.getByText('Within 24 hours')).toHaveCount(0)
})

test('the card says why a surcharge goes back, and the ticket gives a later date its full width', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const { genre, artists, close } = await genreWith({ songsPerWeek: 1 })
  const [chosen] = artists
  const owner = await admin()
  afterwards(close)
  await must(owner.patch(`/api/artists/${chosen.artistId}/rates`, { surcharge: 1000 }))
  const order = await aPaidOrder({ genre, artistId: chosen.artistId })
  const { sections } = await must(owner.get(`/api/orders/${order.id}/ticket`))
  expect(sections).toContainEqual(expect.objectContaining({ title: 'Date', wide: true }))

  await must(chosen.post(`/api/orders/${order.id}/decline`))
  await logInAs(order.customer)
  await page.goto('/dashboard')
  await expect(page.getByRole('article')).toContainText('surcharge for choosing them goes back')
})
