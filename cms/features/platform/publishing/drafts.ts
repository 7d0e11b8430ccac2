import type {
  Access,
  CollectionBeforeOperationHook,
  GlobalBeforeOperationHook,
  Where,
} from 'payload'
import { editors } from '../../../access/rules.ts'
import { isId } from '../../../http/endpoint.ts'

const VERSIONS_KEPT = 50

/** Drafts are checked like anything else, so that a mistake shows where it was made. */
export const collectionDrafts = { drafts: { validate: true }, maxPerDoc: VERSIONS_KEPT }
export const globalDrafts = { drafts: { validate: true }, max: VERSIONS_KEPT }

export const PUBLISHED: Where = { _status: { equals: 'published' } }

const PENDING_DRAFT: Where = { latest: { equals: true }, 'version._status': { equals: 'draft' } }

export const editorsOrPublished: Access = ({ req }) => editors({ req }) || PUBLISHED

/** Payload would keep a plain create as a draft. Whoever wants one says so. */
export const publishUnlessDraft: CollectionBeforeOperationHook = (input) => {
  if (input.operation !== 'create' || input.args.draft) return
  const data: object = { _status: 'published', ...input.args.data }
  input.args.data = data
}

/**
 * Payload applies an update to the newest version and makes the result the public one. Without
 * this, an update that says nothing of publishing would take a page with a draft off the site.
 */
export const keepPendingDraft: CollectionBeforeOperationHook = async (input) => {
  if (input.operation !== 'update' || !('id' in input.args)) return
  const { args, collection, req } = input
  if (args.draft || !isId(args.id) || (args.data as { _status?: unknown } | undefined)?._status)
    return
  const drafts = await req.payload.countVersions({
    collection: collection.slug,
    where: { parent: { equals: args.id }, ...PENDING_DRAFT },
    req,
  })
  args.draft = drafts.totalDocs > 0
}

/** The same for a global, whose draft would go live while the CMS still called it one. */
export const keepPendingGlobalDraft: GlobalBeforeOperationHook = async (input) => {
  const args = input.args as { draft?: boolean; data?: { _status?: unknown } }
  if (input.operation !== 'update' || args.draft || args.data?._status) return
  const drafts = await input.req.payload.countGlobalVersions({
    global: input.global.slug,
    where: PENDING_DRAFT,
    req: input.req,
  })
  args.draft = drafts.totalDocs > 0
}
