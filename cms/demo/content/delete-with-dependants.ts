import type { CollectionSlug, PayloadRequest, Where } from 'payload'

/**
 * Deletes documents, their files, and first whatever belongs to them: anything that must point at
 * one, and anything that is about an order. Found from the config, so a new collection is covered.
 */
export async function deleteWithDependants(
  req: PayloadRequest,
  collection: CollectionSlug,
  where: Where,
): Promise<number> {
  const { payload } = req
  const { docs } = await payload.find({
    collection,
    where,
    select: {},
    pagination: false,
    depth: 0,
    req,
  })
  const ids = docs.map(({ id }) => id)
  if (ids.length === 0) return 0

  for (const { slug, flattenedFields } of payload.config.collections) {
    for (const field of flattenedFields) {
      if (field.type !== 'relationship' || field.relationTo !== collection) continue
      if (field.required || field.name === 'order') {
        await deleteWithDependants(req, slug, { [field.name]: { in: ids } })
      }
    }
  }
  for (const id of ids) await payload.delete({ collection, id, depth: 0, req })
  return ids.length
}
