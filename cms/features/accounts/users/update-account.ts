import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { fullyLoggedIn } from '../../../access/rules.ts'
import { newPassword } from '../../../domain/accounts/account.ts'
import { proofSchema } from '../../../domain/accounts/proof.ts'
import { currentUser, parseInput, routeId } from '../../../http/endpoint.ts'
import { spendRateLimit, type RateLimit } from '../../../http/rate-limit.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { User } from '../../../payload-types.ts'
import { changePassword } from './change-password.ts'

export const passwordChangeSchema = z.safeExtend(proofSchema, { password: newPassword })

/** Payload's update, which also takes the owner's new password if a proof comes with it. */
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
  const { password, currentPassword, code, ...profile } = data
  if (!password || !(currentPassword || code) || id !== currentUser(req).id) return update(data)

  if (!fullyLoggedIn({ req })) throw new Refusal(403, 'Access denied')
  if (Object.keys(profile).length > 0) {
    throw new Refusal(400, 'Please change the password in a request of its own.')
  }
  await spendRateLimit(req, passwordLimit)
  await changePassword(req, parseInput(passwordChangeSchema, data))
  return req.payload.findByID({ collection: 'users', id, depth: 0, overrideAccess: false, req })
}
