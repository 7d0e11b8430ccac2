import type {
  CollectionSlug,
  DataFromCollectionSlug,
  DataFromGlobalSlug,
  GlobalSlug,
  PayloadRequest,
  Sort,
  Where,
} from 'payload'
import { PUBLISHED } from './drafts.ts'

/** What the site shows of a collection, with relations as ids: all that is published and matches. */
export async function findForSite<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  { where = {}, sort }: { where?: Where; sort?: Sort } = {},
): Promise<DataFromCollectionSlug<Slug>[]> {
  const hasDrafts = req.payload.collections[collection].config.versions?.drafts
  const shown = hasDrafts ? { and: [where, PUBLISHED] } : where
  const all = { collection, where: shown, sort, pagination: false, depth: 0, req }
  return (await req.payload.find(all)).docs
}

/** The same for a global. */
export function findGlobalForSite<Slug extends GlobalSlug>(
  req: PayloadRequest,
  slug: Slug,
): Promise<DataFromGlobalSlug<Slug>> {
  return req.payload.findGlobal({ slug, depth: 0, req })
}
