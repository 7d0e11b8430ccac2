import { createLocalReq, type Payload } from 'payload'
import { storeAddress } from '../../features/making/payouts/addresses.ts'
import { inTransaction } from '../../http/transaction.ts'
import type { DemoAccounts } from '../demo-secrets.ts'
import { addApplication } from './add-application.ts'
import { addArtists } from './add-artists.ts'
import { addContactMessage } from './add-contact-message.ts'
import { addArtistLogins, addLogin, addLogins } from './add-logins.ts'
import { addOrders } from './add-orders.ts'
import { addPages } from './add-pages.ts'
import { addReviews } from './add-reviews.ts'
import { addSamples } from './add-samples.ts'
import { addVisits } from './add-visits.ts'
import { addDiscount } from './demo-discount.ts'
import { addFigures } from './figures.ts'
import { readProgress, saveProgress } from './progress.ts'
import { removeFictional } from './remove-demo-content.ts'
import { DEMO_ARTIST } from './words/artists.ts'

/** Fills a new demo shop, once. Gives the profile of the artist's login, until that is removed. */
export async function addDemoContent(
  payload: Payload,
  accounts: DemoAccounts,
): Promise<{ artistId?: string }> {
  const req = await createLocalReq({}, payload)
  const progress = await readProgress(req)
  if (progress && progress.stage !== 'adding' && !progress.hasSupport) {
    await addLogin(req, accounts, 'support')
    await saveProgress(req, { ...progress, hasSupport: true })
  }
  if (progress && progress.stage !== 'adding') return { artistId: progress.artistId }
  // Files and payments cannot share one transaction, so an interrupted attempt is swept away.
  if (progress) await removeFictional(req)
  await saveProgress(req, { stage: 'adding' })

  // Whoever tries the demo should never find it full, until they give an artist a number.
  await payload.updateGlobal({ slug: 'shop-settings', data: { songsPerWeek: null }, req })
  const [users, artists] = await Promise.all([addLogins(req, accounts), addArtists(payload)])
  const artistId = artists[DEMO_ARTIST]
  const artist = await payload.update({
    collection: 'users',
    id: users.artist.id,
    data: { artist: artistId },
    depth: 0,
    req,
  })
  await Promise.all([
    addArtistLogins(req, accounts.artist, artists),
    addSamples(payload, artists),
    addReviews(payload, artists),
    addApplication(payload),
    addOrders(payload, users.customer, artist),
  ])
  await addPages(payload, artistId)
  await inTransaction(req, async (last) => {
    await addContactMessage(last, users.customer)
    await addFigures(last)
    await addDiscount(last)
    await addVisits(last)
    const { id, email, fullName: holder, createdAt: changedAt } = artist
    await storeAddress(last, id, { service: 'paypal', email, holder, changedAt })
    await saveProgress(last, { stage: 'added', artistId, hasSupport: true })
  })
  return { artistId }
}
