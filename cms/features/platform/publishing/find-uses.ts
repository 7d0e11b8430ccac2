import type {
  FlattenedField,
  PayloadRequest,
  SanitizedCollectionConfig as Collection,
  SanitizedGlobalConfig as Global,
  Where,
} from 'payload'
import { nobody } from '../../../access/rules.ts'
import { withNested } from '../cms-fields/nested-fields.ts'

type Doc = Record<string, unknown>

const GOES_WITH_ITS_TARGET = /^(payload-.*|redirects)$/

function pointsAt(field: FlattenedField, target: Collection): boolean {
  const isLink = field.type === 'relationship' || field.type === 'upload'
  return isLink && !field.virtual && [field.relationTo].flat().includes(target.slug)
}

/** Rich text can hold a file, or a link to a page. */
function fieldsThatMayHold(owner: Collection | Global, target: Collection): FlattenedField[] {
  const fitsInText = Boolean(target.upload || target.admin.preview)
  return owner.flattenedFields.filter((field) =>
    withNested(field).some(
      (each) => pointsAt(each, target) || (fitsInText && each.type === 'richText'),
    ),
  )
}

function isEditable(owner: Collection, field: FlattenedField): boolean {
  return owner.admin.hidden !== true && !('access' in field && field.access?.update === nobody)
}

/** Both what is public and what is about to be. Older versions may lose what they refer to. */
const states = ({ versions }: Collection | Global): boolean[] =>
  versions?.drafts ? [false, true] : [false]

/** An id is a UUID, so finding it in the text of a value is exact, however deep it lies. */
const holds = (doc: Doc, fields: FlattenedField[], id: string): boolean =>
  fields.some(({ name }) => JSON.stringify(doc[name] ?? null).includes(id))

async function usesInCollection(
  req: PayloadRequest,
  owner: Collection,
  target: Collection,
  id: string,
): Promise<string[]> {
  // Staff cannot take it out of what they cannot edit, so that counts only if it cannot do without.
  const fields = fieldsThatMayHold(owner, target).filter(
    (field) => isEditable(owner, field) || ('required' in field && field.required),
  )
  if (fields.length === 0) return []

  const { useAsTitle = 'id' } = owner.admin
  const isPlain = fields.every((field) => 'relationTo' in field && field.relationTo === target.slug)
  const names = fields.map(({ name }) => name)
  const where: Where = isPlain ? { or: names.map((name) => ({ [name]: { in: [id] } })) } : {}
  const select = Object.fromEntries([useAsTitle, ...names].map((name) => [name, true as const]))
  const query = { collection: owner.slug, where, select }
  const titles = new Map<unknown, unknown>()
  for (const draft of states(owner)) {
    const { docs } = await req.payload.find({ ...query, draft, pagination: false, depth: 0, req })
    for (const doc of docs as object[] as Doc[]) {
      if (doc.id !== id && holds(doc, fields, id)) titles.set(doc.id, doc[useAsTitle])
    }
  }

  const { singular, plural } = owner.labels
  if (useAsTitle !== 'id' && (await owner.access.read({ req })) === true)
    return [...titles.values()].map((title) => `${String(singular)} “${String(title)}”`)
  return titles.size > 0 ? [`${titles.size} ${String(titles.size > 1 ? plural : singular)}`] : []
}

async function usesInGlobal(
  req: PayloadRequest,
  owner: Global,
  target: Collection,
  id: string,
): Promise<string[]> {
  const fields = fieldsThatMayHold(owner, target)
  for (const draft of fields.length > 0 ? states(owner) : []) {
    const doc = await req.payload.findGlobal({ slug: owner.slug, draft, depth: 0, req })
    if (holds({ ...doc }, fields, id)) return [String(owner.label)]
  }
  return []
}

/**
 * Names whatever refers to a document, as the CMS does, and only counts what the asker may not
 * read. It goes by the config, so a new field or block is covered.
 */
export async function findUses(
  req: PayloadRequest,
  target: Collection,
  id: string,
): Promise<string[]> {
  const { collections, globals } = req.payload.config
  const uses: string[] = []
  for (const owner of globals) uses.push(...(await usesInGlobal(req, owner, target, id)))
  for (const owner of collections.filter(({ slug }) => !GOES_WITH_ITS_TARGET.test(slug)))
    uses.push(...(await usesInCollection(req, owner, target, id)))
  return uses
}
