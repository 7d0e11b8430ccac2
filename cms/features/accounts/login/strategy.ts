import { and, eq, gt } from '@payloadcms/db-postgres/drizzle'
import { verify } from 'hono/jwt'
import { type AuthStrategy, extractJWT, type Payload } from 'payload'
import * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import type { LoggedInUser } from './logins.ts'
import { logins } from './tables.ts'

/** A long working day, after which staff give a code again. */
const MFA_HOURS = 16

const claimsSchema = z.object({ id: z.guid(), sid: z.guid(), exp: z.number() })

async function identify(payload: Payload, headers: Headers): Promise<LoggedInUser | null> {
  const token = extractJWT({ headers, payload })
  const decoded = token && (await verify(token, payload.secret, 'HS256').catch(() => null))
  const claims = claimsSchema.safeParse(decoded).data
  if (!claims) return null

  const [login] = await database({ payload })
    .select({ user: users, mfaPassedAt: logins.mfaPassedAt })
    .from(logins)
    .innerJoin(users, eq(users.id, logins.userId))
    .where(
      and(eq(logins.id, claims.sid), eq(users.id, claims.id), gt(logins.expiresAt, new Date())),
    )
  if (!login) return null

  const { user } = login
  const passedAt = login.mfaPassedAt?.getTime() ?? 0
  const mfaPassed = isStaffRole(user.role) && Date.now() - passedAt < MFA_HOURS * 3_600_000
  return { ...user, collection: 'users', mfaPassed, _sid: claims.sid, _exp: claims.exp }
}

/** The only way in, and the only place that sets `mfaPassed`: Payload's own strategy is off. */
export const loginStrategy: AuthStrategy = {
  name: 'login',
  authenticate: async ({ payload, headers }) => ({ user: await identify(payload, headers) }),
}
