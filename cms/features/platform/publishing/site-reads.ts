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
import { addressOnSite, type EditedForm, previewOf, withoutPlace } from './preview.ts'

type Doc = { id: string }

async function isOnPreviewedPage(req: PayloadRequest, slug: string, doc: object): Promise<boolean> {
  const address = await addressOnSite(req, slug, doc)
  return address !== null && withoutPlace(address) === previewOf(req)?.path
}

/** Payload's reading gives the form's values the shape of a document, with empty lists as `[]`. */
function withForm<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  saved: Doc,
  { data }: EditedForm,
): Promise<DataFromCollectionSlug<Slug>> {
  // A slug or a unique field is part of an address, which is only tidied and checked when it is saved.
  const { flattenedFields } = req.payload.collections[collection].config
  const kept = flattenedFields.filter(
    (field) => field.name === 'slug' || ('unique' in field && field.unique),
  )
  const typed = Object.entries(data).filter(([name]) => !kept.some((field) => field.name === name))
  const merged = { ...saved, ...Object.fromEntries(typed) }
  return req.payload.findByID({ collection, id: saved.id, data: merged, depth: 0, req })
}

/** What a preview shows in place of, or beside, the published documents. Empty for the site. */
export async function previewedDrafts<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  where: Where = {},
): Promise<DataFromCollectionSlug<Slug>[]> {
  const preview = previewOf(req)
  if (!preview) return []
  const edited = preview.edited?.slug === collection ? preview.edited : undefined
  const wanted: Where[] = edited ? [{ id: { equals: edited.data.id } }] : []
  if (req.payload.collections[collection].config.versions?.drafts) {
    wanted.push({ and: [where, { _status: { equals: 'draft' } }] })
  }
  if (wanted.length === 0) return []

  const newest = { collection, where: { or: wanted }, draft: true, pagination: false, depth: 0 }
  const shown: DataFromCollectionSlug<Slug>[] = []
  for (const doc of (await req.payload.find({ ...newest, req })).docs) {
    if (edited?.data.id === doc.id) shown.push(await withForm(req, collection, doc, edited))
    else if (await isOnPreviewedPage(req, collection, doc)) shown.push(doc)
  }
  return shown
}

/** What the site shows of a collection, with relations as ids: all that is published and matches. */
export async function findForSite<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  { where = {}, sort }: { where?: Where; sort?: Sort } = {},
): Promise<DataFromCollectionSlug<Slug>[]> {
  const hasDrafts = req.payload.collections[collection].config.versions?.drafts
  const all = { collection, sort, pagination: false, depth: 0, req }
  const shown = hasDrafts ? { and: [where, PUBLISHED] } : where
  const { docs } = await req.payload.find({ ...all, where: shown })
  const drafts = await previewedDrafts(req, collection, where)
  if (drafts.length === 0) return docs

  const byId = new Map([...docs, ...drafts].map((doc) => [doc.id, doc]))
  const listed = await req.payload.find({ ...all, draft: true })
  return listed.docs.flatMap(({ id }) => byId.get(id) ?? [])
}

/** The same for a global. */
export async function findGlobalForSite<Slug extends GlobalSlug>(
  req: PayloadRequest,
  slug: Slug,
): Promise<DataFromGlobalSlug<Slug>> {
  const preview = previewOf(req)
  const read = { slug, depth: 0, req }
  const draft = preview && (await isOnPreviewedPage(req, slug, {}))
  const saved = await req.payload.findGlobal({ ...read, draft })
  if (preview?.edited?.slug !== slug) return saved
  return req.payload.findGlobal({ ...read, data: { ...saved, ...preview.edited.data } })
}
