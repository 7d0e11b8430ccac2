import type { CheckboxField, CollectionSlug, PayloadRequest, Where } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'

/** Marks demo content. While any is public, every page says that it is invented. */
export const fictionalField: CheckboxField = {
  name: 'fictional',
  label: 'Fictional demo content',
  type: 'checkbox',
  defaultValue: false,
  access: serverWrittenField,
  admin: {
    position: 'sidebar',
    disableBulkEdit: true,
    condition: (data) => data.fictional === true,
  },
}

/** For a snapshot's `fictional`: whether any of the matching documents is demo content. */
export async function anyFictional(
  req: PayloadRequest,
  collection: CollectionSlug,
  among: Where = {},
): Promise<boolean> {
  const where = { ...among, fictional: { equals: true } }
  return (await req.payload.count({ collection, where, req })).totalDocs > 0
}
