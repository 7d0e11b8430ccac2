import { eq, lt } from '@payloadcms/db-postgres/drizzle'
import { extractJWT } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone, loggedIn } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { addressSchema, loginSchema } from '../../../domain/accounts/account.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime } from '../../../http/personal-data.ts'
import { limitFailures } from '../../../http/rate-limit.ts'
import { dropOldMails } from '../../platform/mail/drop-old-mails.ts'
import { FAILED_LOGINS, forgetFailures, passwordCounter } from './attempts.ts'
import { DEVICE_DAYS } from './devices.ts'
import { logIn } from './log-in.ts'
import { logOut } from './log-out.ts'
import { currentLogin, handOver, renewLogin } from './logins.ts'
import { CODE_MAIL, mailCode } from './mail-code.ts'
import { voidCodes } from './mailed-codes.ts'
import { failedAttempts, knownDevices, logins, mailedCodes, passwords } from './tables.ts'
import { proofsOf } from './with-proof.ts'

/** Long enough for support to see why a code did not arrive. */
const CODE_MAIL_DAYS = 7

const pruneLogins: ScheduledJob = {
  name: 'prune-logins',
  cron: '17 3 * * *',
  async run(req) {
    const now = new Date()
    const cookiesGone = new Date(now.getTime() - DEVICE_DAYS * 86_400_000)
    await database(req).delete(logins).where(lt(logins.expiresAt, now))
    await database(req).delete(failedAttempts).where(lt(failedAttempts.expiresAt, now))
    await database(req).delete(knownDevices).where(lt(knownDevices.lastLoginAt, cookiesGone))
    await database(req).delete(mailedCodes).where(lt(mailedCodes.expiresAt, now))
    await dropOldMails(req, CODE_MAIL, new Date(now.getTime() - CODE_MAIL_DAYS * 86_400_000))
  },
}

/** These replace Payload's routes of the same paths, and respond in the same shapes. */
export const loginFeature: Feature = {
  tables: {
    passwords,
    logins,
    known_devices: knownDevices,
    failed_attempts: failedAttempts,
    mailed_codes: mailedCodes,
  },
  jobs: [pruneLogins],
  personalData: {
    collect: async (req, user) => ({
      devices: await database(req)
        .select({
          description: knownDevices.description,
          last_login_at: exportedTime(knownDevices.lastLoginAt),
        })
        .from(knownDevices)
        .where(eq(knownDevices.userId, user.id)),
    }),
    erase: (req, user) => voidCodes(req, user.email),
    followAddress: voidCodes,
  },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/users/login',
      access: anyone,
      rateLimit: { name: 'login', max: 300, minutes: 5 },
      body: loginSchema,
      handle: async ({ req, body }) => ({
        message: 'Logged in',
        ...(await limitFailures(req, FAILED_LOGINS, () => logIn(req, body))),
      }),
    }),
    endpoint({
      method: 'post',
      path: '/users/login-code',
      access: anyone,
      rateLimit: { name: 'login-code', max: 60, minutes: 10 },
      body: addressSchema,
      async handle({ req, body }) {
        await mailCode(req, body.email)
        return { message: 'A code is on its way to that address.' }
      },
    }),
    endpoint({
      method: 'get',
      path: '/users/proofs',
      access: loggedIn,
      handle: ({ req }) => proofsOf(req),
    }),
    endpoint({
      method: 'get',
      path: '/users/me',
      access: anyone,
      async handle({ req }) {
        if (!req.user) return { user: null }
        const { user, expiresAt } = currentLogin(req)
        return {
          user,
          collection: 'users',
          token: extractJWT(req),
          exp: expiresAt.getTime() / 1000,
        }
      },
    }),
    endpoint({
      method: 'post',
      path: '/users/refresh-token',
      access: loggedIn,
      async handle({ req }) {
        const { user, token, exp } = await handOver(req, await renewLogin(req))
        return { message: 'Login renewed', user, refreshedToken: token, exp }
      },
    }),
    endpoint({
      method: 'post',
      path: '/users/logout',
      access: anyone,
      query: z.object({ allSessions: z.optional(z.string()) }),
      async handle({ req, query }) {
        await logOut(req, query.allSessions === 'true')
        return { message: 'Logged out' }
      },
    }),
    endpoint({
      method: 'post',
      path: '/users/unlock',
      access: admins,
      body: addressSchema,
      async handle({ req, body }) {
        await forgetFailures(req, passwordCounter(body.email))
        return { message: 'They can try their password again.' }
      },
    }),
  ],
}
