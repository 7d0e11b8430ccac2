import { verify } from 'hono/jwt'
import { extractJWT, type AuthStrategy, type Payload } from 'payload'
import * as z from 'zod/mini'
import { runPrepared } from '../../../adapters/database.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import type { LoggedInUser } from './logins.ts'
import { findUser } from './user-store.ts'

/** A long working day, after which staff give a code again. */
const MFA_HOURS = 16

const claimsSchema = z.object({ id: z.guid(), sid: z.guid(), exp: z.number() })

async function identify(payload: Payload, headers: Headers): Promise<LoggedInUser | null> {
  const token = extractJWT({ headers, payload })
  const decoded = token && (await verify(token, payload.secret, 'HS256').catch(() => null))
  const claims = claimsSchema.safeParse(decoded).data
  if (!claims) return null

  const { rows } = await runPrepared(
    { payload },
    'select mfa_passed_at from logins where id = $1 and user_id = $2 and expires_at > $3',
    [claims.sid, claims.id, new Date()],
  )
  const [login] = rows as { mfa_passed_at: Date | null }[]
  const user = login && (await findUser({ payload }, 'id', claims.id))
  if (!user) return null

  const passedAt = login.mfa_passed_at?.getTime() ?? 0
  const mfaPassed = isStaffRole(user.role) && Date.now() - passedAt < MFA_HOURS * 3_600_000
  return { ...user, collection: 'users', mfaPassed, _sid: claims.sid, _exp: claims.exp }
}

/** The only way in, and the only place that sets `mfaPassed`: Payload's own strategy is off. */
export const loginStrategy: AuthStrategy = {
  name: 'login',
  authenticate: async ({ payload, headers }) => ({ user: await identify(payload, headers) }),
}
