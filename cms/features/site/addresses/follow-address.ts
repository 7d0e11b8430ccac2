import type {
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  PayloadRequest,
} from 'payload'
import { type PageKind, pathOf } from '../../../domain/site/page-paths.ts'
import { lockName } from '../../../http/transaction.ts'
import { refuseIfUsed } from '../../platform/publishing/refuse-if-used.ts'
import { addressProblem } from './address-problem.ts'

interface Page {
  collection: PageKind
  id: string
}

/** Held from before an address is checked until it is saved, so that two pages cannot both get it. */
export const lockAddresses = (req: PayloadRequest): Promise<void> => lockName(req, 'addresses')

async function livePath(req: PayloadRequest, page: Page): Promise<string | null> {
  const select = { slug: true, _status: true } as const
  const { slug, _status } = await req.payload.findByID({ ...page, select, depth: 0, req })
  return _status === 'published' ? pathOf(page.collection, slug) : null
}

/** Links to a page outlast a time off the site. */
async function lastLivePath(req: PayloadRequest, page: Page): Promise<string | null> {
  const live = await livePath(req, page)
  if (live) return live
  const { collection, id } = page
  const where = { parent: { equals: id }, 'version._status': { equals: 'published' } }
  const newest = { sort: '-updatedAt', limit: 1, depth: 0, req }
  const [last] = (await req.payload.findVersions({ collection, where, ...newest })).docs
  return last ? pathOf(collection, last.version.slug) : null
}

const noteAddress: CollectionBeforeChangeHook<Page> = async ({ collection, originalDoc, req }) => {
  await lockAddresses(req)
  const id = originalDoc?.id
  if (!id) return
  const page = { collection: collection.slug as PageKind, id }
  // Each of Payload's calls gives `req` a new context, so it is looked up only afterwards.
  const path = await lastLivePath(req, page)
  req.context[`address of ${id}`] = path
}

/** A redirect names the page and not its address, so one that moves again makes no chain. */
const redirectOldAddress: CollectionAfterChangeHook<Page> = async ({ collection, doc, req }) => {
  const page = { collection: collection.slug as PageKind, id: doc.id }
  const now = await livePath(req, page)
  const before = req.context[`address of ${doc.id}`]
  if (!now) return
  const redirects = { collection: 'redirects', depth: 0, req } as const
  await req.payload.delete({ ...redirects, where: { from: { equals: now } } })
  if (typeof before !== 'string' || before === now) return
  const { totalDocs } = await req.payload.count({
    ...redirects,
    where: { from: { equals: before } },
  })
  if (totalDocs > 0 || (await addressProblem(req, before))) return
  const reference = { relationTo: page.collection, value: page.id }
  await req.payload.create({
    ...redirects,
    data: { from: before, to: { type: 'reference', reference } },
  })
}

const dropRedirects: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const where = { 'to.type': { equals: 'reference' }, 'to.reference.value': { equals: id } }
  await req.payload.delete({ collection: 'redirects', where, depth: 0, req })
}

export const followAddress = {
  beforeChange: [noteAddress],
  afterChange: [redirectOldAddress],
  // Asked first, because a deletion of several keeps what its hooks did before one refused.
  beforeDelete: [refuseIfUsed, dropRedirects],
}
