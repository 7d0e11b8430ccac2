import type { CollectionAfterReadHook, PayloadRequest, SanitizedConfig } from 'payload'
import type { PayloadLockedDocument } from '../../../payload-types.ts'
import { findUser } from '../login/user-store.ts'

const LOCKS = 'payload-locked-documents'

/** An editor may not read a colleague's account, so Payload would show them its id. */
const nameHolder: CollectionAfterReadHook<PayloadLockedDocument> = async ({ doc, req }) => {
  const id = doc.user?.value
  const holder = typeof id === 'string' && id !== req.user?.id && (await findUser(req, 'id', id))
  return holder ? { ...doc, user: { ...doc.user, value: { id, email: holder.email } } } : doc
}

/** Lets the CMS say who is editing a document. Only staff can read its locks. */
export function nameLockHolders(config: SanitizedConfig): SanitizedConfig {
  for (const { slug, hooks } of config.collections) {
    if (slug === LOCKS) hooks.afterRead = [...hooks.afterRead, nameHolder]
  }
  return config
}

/** For someone who leaves the staff. Payload cannot draw a document whose lock has no holder. */
export async function releaseEditLocks(req: PayloadRequest, userId: string): Promise<void> {
  const where = { 'user.value': { equals: userId } }
  await req.payload.delete({ collection: LOCKS, where, depth: 0, req })
}
