import type {
  PayloadHandler,
  PayloadRequest,
  SanitizedCollectionConfig,
  SanitizedGlobalConfig,
} from 'payload'
import { routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'

type Versioned = SanitizedCollectionConfig | SanitizedGlobalConfig

const RESTORED = 'Restored as a draft. The site stays as it is until you publish.'
const ALREADY_NEWEST = 'This is already the newest version, so nothing has changed.'

/** These say where and when a document is shown, so an old version has no say in them. */
const PLACE_AND_TIME = ['_order', 'slug', '_status', 'active', 'publishAt', 'unpublishAt']
const NOT_CONTENT = [...PLACE_AND_TIME, 'createdAt', 'updatedAt']

function contentOf({ flattenedFields }: Versioned, version: object): object {
  const names = flattenedFields
    .filter((field) => !NOT_CONTENT.includes(field.name) && !('virtual' in field && field.virtual))
    .map(({ name }) => name)
  const content = Object.entries(version).filter(([name]) => names.includes(name))
  // A time that was set for the draft that this replaces must not publish other words.
  return { ...Object.fromEntries(content), publishAt: null }
}

async function requireRightToUpdate({ access }: Versioned, req: PayloadRequest): Promise<void> {
  if (!(await access.update({ req }))) throw new Refusal(403, 'Access denied')
}

function asCaller(req: PayloadRequest): {
  req: PayloadRequest
  overrideAccess: false
  depth?: number
} {
  const depth = req.searchParams.get('depth')
  return { req, overrideAccess: false, depth: depth ? Number(depth) : undefined }
}

/** Saves an old version as a new draft. Payload's own route would publish or unpublish with it. */
export function restoreAsDraft(config: SanitizedCollectionConfig): PayloadHandler {
  return async (req) => {
    await requireRightToUpdate(config, req)
    const within = { collection: config.slug, ...asCaller(req) }
    const old = await req.payload.findVersionByID({ ...within, id: routeId(req), depth: 0 })
    const draft = { ...within, id: String(old.parent), draft: true }
    const doc = old.latest
      ? await req.payload.findByID(draft)
      : await req.payload.update({ ...draft, data: contentOf(config, old.version) })
    return Response.json({ ...doc, message: old.latest ? ALREADY_NEWEST : RESTORED })
  }
}

/** The same for a global, of which Payload's route makes even a draft public. */
export function restoreGlobalAsDraft(config: SanitizedGlobalConfig): PayloadHandler {
  return async (req) => {
    await requireRightToUpdate(config, req)
    const within = { slug: config.slug, ...asCaller(req) }
    const old = await req.payload.findGlobalVersionByID({ ...within, id: routeId(req), depth: 0 })
    const draft = { ...within, draft: true }
    const doc = old.latest
      ? await req.payload.findGlobal(draft)
      : await req.payload.updateGlobal({ ...draft, data: contentOf(config, old.version) })
    return Response.json({ doc, message: old.latest ? ALREADY_NEWEST : RESTORED })
  }
}
