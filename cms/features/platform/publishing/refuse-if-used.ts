import type { CollectionBeforeDeleteHook } from 'payload'
import { isId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { findUses } from './find-uses.ts'

const MOST_NAMED = 5

/** For what staff delete. The server's own deletions, such as after a withdrawn consent, must go through. */
export const refuseIfUsed: CollectionBeforeDeleteHook = async ({ collection, id, req }) => {
  const isAsked = req.method === 'DELETE' && req.routeParams?.collection === collection.slug
  if (!isAsked || !isId(id) || !(await collection.access.delete({ req, id }))) return
  const uses = await findUses(req, collection, id.toLowerCase())
  if (uses.length === 0) return

  const more = uses.length > MOST_NAMED ? [`${uses.length - MOST_NAMED} more`] : []
  const list = new Intl.ListFormat('en').format([...uses.slice(0, MOST_NAMED), ...more])
  throw new Refusal(
    409,
    `This cannot be deleted while it is used by ${list}. Take it out there first, and publish that change.`,
    { code: 'in_use' },
  )
}
