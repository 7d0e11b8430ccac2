import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { fullyLoggedIn } from '../../../access/rules.ts'
import { givenPassword, newPassword } from '../../../domain/accounts/account.ts'
import { currentUser, parseInput, routeId } from '../../../http/endpoint.ts'
import { spendRateLimit, type RateLimit } from '../../../http/rate-limit.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { User } from '../../../payload-types.ts'
import { changePassword } from './change-password.ts'

export const passwordChangeSchema = z.object({
  currentPassword: givenPassword,
  password: newPassword,
})

/** Payload's update, which also takes the owner's new password if the current one comes with it. */
export async function updateAccount(
  req: PayloadRequest,
  data: Record<string, unknown>,
  passwordLimit: RateLimit,
): Promise<User> {
  const id = routeId(req)
  const update = (change: object): Promise<User> =>
    req.payload.update({
      collection: 'users',
      id,
      data: change,
      depth: 0,
      overrideAccess: false,
      req,
    })
  const { password, currentPassword, ...profile } = data
  if (!password || !currentPassword || id !== currentUser(req).id) return update(data)

  if (!fullyLoggedIn({ req })) throw new Refusal(403, 'Access denied')
  if (Object.keys(profile).length > 0) {
    throw new Refusal(400, 'Please change the password in a request of its own.')
  }
  await spendRateLimit(req, passwordLimit)
  await changePassword(req, parseInput(passwordChangeSchema, data))
  return req.payload.findByID({ collection: 'users', id, depth: 0, overrideAccess: false, req })
}
