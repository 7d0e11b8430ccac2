import type { CollectionBeforeOperationHook, CollectionBeforeValidateHook } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { fullName } from '../../../domain/accounts/account.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { isId, parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import type { User } from '../../../payload-types.ts'
import { lockUser } from '../login/user-store.ts'

const NEEDS_PASSWORD =
  'A new password or email needs the current password. The owner can change both on their account page.'

/** Payload's update rewrites the whole row, and would drop what it may not write without a word. */
export const lockAndCheck: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  if (operation !== 'update' && operation !== 'delete') return args
  // Payload refuses bulk changes from outside; this holds our own code to the same rule.
  if (!('id' in args)) throw new Refusal(403, 'Accounts can be changed only one at a time.')
  // Anyone else is turned away by the access rules, which come next.
  const isConcerned = args.overrideAccess || admins({ req }) || req.user?.id === args.id
  const user = isConcerned && isId(args.id) && (await lockUser(req, args.id))
  if (user && operation === 'delete' && !args.overrideAccess && req.user?.id === user.id) {
    throw new Refusal(403, 'Delete your own account on your account page, with your password.')
  }
  if (!user || !('data' in args)) return args

  const asked = (args.data ?? {}) as Record<string, unknown>
  const { seen } = parseInput(z.object({ seen: seenSchema }), asked)
  refuseStale(seen, { fullName: user.fullName }, { wanted: asked })
  const changes = (name: 'email' | 'role'): boolean => name in asked && asked[name] !== user[name]
  if (asked.password || changes('email')) throw new Refusal(400, NEEDS_PASSWORD)
  if (changes('role') && !args.overrideAccess && !admins({ req })) {
    throw new Refusal(403, 'Only an admin can change a role.')
  }
  return args
}

/** Tidies the name, and holds an artist's account, and no other, to a profile of its own. */
export const checkProfile: CollectionBeforeValidateHook<User> = async ({
  data,
  originalDoc,
  req,
}) => {
  const merged = { ...originalDoc, ...data }
  const name = parseInput(z.object({ fullName }), { fullName: merged.fullName })
  if (merged.role !== 'artist') return { ...data, ...name, artist: null }

  const artist = idOf(merged.artist)
  const isUnchanged = originalDoc?.role === 'artist' && artist === idOf(originalDoc.artist)
  // The server itself may link the profile later.
  if (isUnchanged || (!artist && !req.user)) return { ...data, ...name }
  const count = async (collection: 'artists' | 'users', field: string): Promise<number> =>
    (await req.payload.count({ collection, where: { [field]: { equals: artist } }, req })).totalDocs
  if (!isId(artist) || !(await count('artists', 'id'))) {
    throw new Refusal(400, 'Please choose an artist profile', { field: 'artist' })
  }
  if (await count('users', 'artist')) {
    throw new Refusal(409, 'This artist profile already has an account.', { field: 'artist' })
  }
  return { ...data, ...name }
}
