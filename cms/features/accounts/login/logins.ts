import { and, eq, ne } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import { jwtSign, type PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { LoginResponse, SessionUser } from '../../../domain/accounts/account.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { User } from '../../../payload-types.ts'
import { LOGIN_COOKIE, setCookie } from './cookies.ts'
import { logins } from './tables.ts'
import type { LockedUser } from './user-store.ts'

const DAY_MS = 86_400_000
/** A login ends after this long without renewal, and after `LONGEST_MS` whatever happens. */
export const TOKEN_MS = 14 * DAY_MS
const LONGEST_MS = 90 * DAY_MS

export interface Login {
  id: string
  user: User & SessionUser
  expiresAt: Date
}

/** `req.user` as the login strategy makes it. */
export type LoggedInUser = User & SessionUser & { _sid: string; _exp: number }

export function currentLogin(req: PayloadRequest): Login {
  const { _sid, _exp, ...user } = currentUser(req) as unknown as LoggedInUser
  return { id: _sid, user, expiresAt: new Date(_exp * 1000) }
}

/** Call `handOver` after the commit. */
export async function startLogin(
  req: PayloadRequest,
  user: LockedUser,
  { byCode = false } = {},
): Promise<Login> {
  const [id, expiresAt] = [randomUUID(), new Date(Date.now() + TOKEN_MS)]
  await database(req).insert(logins).values({ id, userId: user.id, expiresAt, byCode })
  return { id, expiresAt, user: { ...user, collection: 'users', mfaPassed: false } }
}

export async function isLoginByCode(req: PayloadRequest): Promise<boolean> {
  const itself = eq(logins.id, currentLogin(req).id)
  return (await database(req).$count(logins, and(itself, eq(logins.byCode, true)))) > 0
}

/** Earlier tokens of the login stay good until they expire, so tabs can renew at the same time. */
export async function renewLogin(req: PayloadRequest): Promise<Login> {
  const login = currentLogin(req)
  const [row] = await database(req).select().from(logins).where(eq(logins.id, login.id))
  if (!row) throw new Refusal(401, 'You must be logged in')
  const expiresAt = new Date(Math.min(Date.now() + TOKEN_MS, row.createdAt.getTime() + LONGEST_MS))
  await database(req).update(logins).set({ expiresAt }).where(eq(logins.id, login.id))
  return { ...login, expiresAt }
}

/** Gives the client the login's token, in a cookie and in the response. */
export async function handOver(req: PayloadRequest, login: Login): Promise<LoginResponse> {
  const { user, id: sid, expiresAt } = login
  const { token, exp } = await jwtSign({
    fieldsToSign: { id: user.id, collection: 'users', email: user.email, sid },
    secret: req.payload.secret,
    tokenExpiration: Math.round((expiresAt.getTime() - Date.now()) / 1000),
  })
  setCookie(req, LOGIN_COOKIE, token, expiresAt)
  return { user, token, exp }
}

export async function endLogin(req: PayloadRequest, id: string): Promise<void> {
  await database(req).delete(logins).where(eq(logins.id, id))
}

export async function endLogins(
  req: PayloadRequest,
  userId: string,
  except?: string,
): Promise<void> {
  await database(req)
    .delete(logins)
    .where(and(eq(logins.userId, userId), except ? ne(logins.id, except) : undefined))
}

export async function changeLogin(
  req: PayloadRequest,
  id: string,
  changes: { mfaPassedAt: Date } | { pendingSecret: string },
): Promise<void> {
  await database(req).update(logins).set(changes).where(eq(logins.id, id))
}

/** After an enrolment no secret waits to be confirmed, and every other login needs a code again. */
export async function forgetAuthenticatorProofs(
  req: PayloadRequest,
  user: LockedUser,
  enrollingLogin: string,
): Promise<void> {
  const own = eq(logins.userId, user.id)
  await database(req).update(logins).set({ pendingSecret: null }).where(own)
  await database(req)
    .update(logins)
    .set({ mfaPassedAt: null })
    .where(and(own, ne(logins.id, enrollingLogin)))
}
