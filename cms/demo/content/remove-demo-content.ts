import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import { changeWorkload } from '../../features/site/artists/change-workload.ts'
import { inTransaction } from '../../http/transaction.ts'
import { removeApplication } from './add-application.ts'
import { removeContactMessage } from './add-contact-message.ts'
import { removeVisits } from './add-visits.ts'
import { deleteWithDependants } from './delete-with-dependants.ts'
import { removeDiscount } from './demo-discount.ts'
import { removeFigures } from './figures.ts'
import { readProgress, saveProgress } from './progress.ts'

const FICTIONAL = { fictional: { equals: true } }

export interface Removal {
  removed: Record<
    'pages' | 'posts' | 'artists' | 'photos' | 'samples' | 'reviews' | 'orders',
    number
  >
  /** The names of fictional artists who were only taken off the site. */
  keptArtists: string[]
}

async function removeOrders(req: PayloadRequest): Promise<number> {
  const { docs: songs } = await req.payload.find({
    collection: 'songs',
    where: { 'order.fictional': { equals: true } },
    pagination: false,
    depth: 0,
    req,
  })
  const count = await deleteWithDependants(req, 'orders', FICTIONAL)
  for (const id of songs.flatMap(({ mp3 }) => idOf(mp3) ?? [])) {
    await req.payload.delete({ collection: 'song-mp3s', id, req })
  }
  return count
}

/** An order must keep saying whom the customer chose, so that artist is hidden, not deleted. */
async function removeArtists(req: PayloadRequest): Promise<{ count: number; kept: string[] }> {
  const { payload } = req
  const collection = 'artists'
  const { docs } = await payload.find({
    collection,
    where: FICTIONAL,
    pagination: false,
    depth: 0,
    req,
  })
  const kept: string[] = []
  for (const { id, name } of docs) {
    const where = { artist: { equals: id } }
    if ((await payload.count({ collection: 'orders', where, req })).totalDocs === 0) {
      await deleteWithDependants(req, 'earnings', where)
      await payload.delete({ collection, id, depth: 0, req })
      continue
    }
    // The owner's own samples would leave the site with the artist.
    await payload.update({ collection: 'samples', where, data: { artist: null }, depth: 0, req })
    await payload.update({ collection, id, data: { _status: 'draft' }, depth: 0, req })
    await changeWorkload(req, id, { availability: false })
    kept.push(name)
  }
  return { count: docs.length - kept.length, kept }
}

/** Everything marked as fictional, in one transaction. Accounts are left alone. */
export function removeFictional(outer: PayloadRequest): Promise<Removal> {
  return inTransaction(outer, async (req) => {
    const pages = await deleteWithDependants(req, 'pages', FICTIONAL)
    const posts = await deleteWithDependants(req, 'posts', FICTIONAL)
    const reviews = await deleteWithDependants(req, 'reviews', FICTIONAL)
    await removeApplication(req)
    await removeContactMessage(req)
    await removeVisits(req)
    const orders = await removeOrders(req)
    const samples = await deleteWithDependants(req, 'samples', FICTIONAL)
    const { count: artists, kept } = await removeArtists(req)
    const photos = await deleteWithDependants(req, 'photos', FICTIONAL)
    return {
      removed: { pages, posts, artists, photos, samples, reviews, orders },
      keptArtists: kept,
    }
  })
}

/** Removes the demo content for good: no later start adds it again. */
export function removeDemoContent(outer: PayloadRequest): Promise<Removal> {
  return inTransaction(outer, async (req) => {
    const removal = await removeFictional(req)
    if ((await readProgress(req))?.stage === 'added') {
      await removeFigures(req)
      await removeDiscount(req)
    }
    await saveProgress(req, { stage: 'removed', hasSupport: true })
    return removal
  })
}
