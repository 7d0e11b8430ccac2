import type {
  CollectionAfterChangeHook,
  CollectionBeforeDeleteHook,
  CollectionConfig,
  CollectionSlug,
  GlobalAfterChangeHook,
  GlobalConfig,
  PayloadRequest,
} from 'payload'
import { describeChanges, type Values } from './describe-changes.ts'
import { recordAudit } from './record-audit.ts'

/** A hook's own `doc` holds only the fields that the caller chose to `select`. */
async function readWhole(
  req: PayloadRequest,
  collection: CollectionSlug,
  id: string,
): Promise<Values> {
  return { ...(await req.payload.findByID({ collection, id, depth: 0, req })) }
}

async function recordChanges(
  req: PayloadRequest,
  slug: string,
  subject: string,
  changes: string[],
): Promise<void> {
  if (changes.length === 0) return
  await recordAudit(req, `${slug}.update`, `${subject} changed. ${changes.join('; ')}`)
}

/** Records what staff add, change and delete. What the server writes by itself is left out. */
export function audited(
  config: CollectionConfig,
  nameOf: (doc: Values) => string,
): CollectionConfig {
  const afterChange: CollectionAfterChangeHook = async (change) => {
    const { collection, doc, previousDoc, operation, req } = change
    if (!req.user) return
    const { slug, flattenedFields } = collection
    const saved = await readWhole(req, slug, doc.id)
    if (operation === 'create') await recordAudit(req, `${slug}.create`, `${nameOf(saved)} added`)
    else
      await recordChanges(
        req,
        slug,
        nameOf(saved),
        describeChanges(flattenedFields, previousDoc, saved),
      )
  }
  const beforeDelete: CollectionBeforeDeleteHook = async ({ collection: { slug }, id, req }) => {
    if (!req.user) return
    const name = nameOf(await readWhole(req, slug, String(id)))
    await recordAudit(req, `${slug}.delete`, `${name} deleted`)
  }
  const { hooks } = config
  return {
    ...config,
    hooks: {
      ...hooks,
      afterChange: [...(hooks?.afterChange ?? []), afterChange],
      beforeDelete: [...(hooks?.beforeDelete ?? []), beforeDelete],
    },
  }
}

export function auditedGlobal(config: GlobalConfig): GlobalConfig {
  const afterChange: GlobalAfterChangeHook = async ({ global, previousDoc, req }) => {
    if (!req.user) return
    const { slug, label, flattenedFields } = global
    const saved = { ...(await req.payload.findGlobal({ slug, depth: 0, req })) }
    await recordChanges(
      req,
      slug,
      String(label),
      describeChanges(flattenedFields, previousDoc, saved),
    )
  }
  const { hooks } = config
  return {
    ...config,
    hooks: { ...hooks, afterChange: [...(hooks?.afterChange ?? []), afterChange] },
  }
}
