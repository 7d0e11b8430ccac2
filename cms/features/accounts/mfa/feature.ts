import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, loggedIn, staff, staffAccounts } from '../../../access/rules.ts'
import { recoveryCode, totpCode, type MfaStatus } from '../../../domain/accounts/account.ts'
import { proofSchema } from '../../../domain/accounts/proof.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { currentLogin, isLoginByCode } from '../login/logins.ts'
import { withProof } from '../login/with-proof.ts'
import { authenticators, readAuthenticator } from './authenticators.ts'
import { proposeSecret } from './enrol.ts'
import { passWithCode, passWithRecoveryCode } from './pass-mfa.ts'
import { issueRecoveryCodes } from './recovery-codes.ts'
import { resetMfa } from './reset-mfa.ts'

const rateLimit = { name: 'mfa', max: 60, minutes: 5 }

async function mfaStatus(req: PayloadRequest): Promise<MfaStatus> {
  const { user } = currentLogin(req)
  const found = await readAuthenticator(req, user.id)
  const factor = {
    friendlyName: 'Authenticator app',
    factorType: 'totp',
    status: 'verified',
  } as const
  return {
    isAdmin: user.role === 'admin',
    mfaRequired: isStaffRole(user.role),
    mfaEnabled: Boolean(found),
    mfaPassed: user.mfaPassed,
    factors: found ? [{ id: found.id, ...factor }] : [],
    recoveryCodesLeft: found?.recoveryCodes.length ?? 0,
    ...(isStaffRole(user.role) && (await isLoginByCode(req)) && { needsPassword: true }),
  }
}

export const mfaFeature: Feature = {
  tables: { authenticators },
  endpoints: [
    endpoint({
      method: 'get',
      path: '/check-admin-mfa',
      access: loggedIn,
      handle: ({ req }) => mfaStatus(req),
    }),
    endpoint({
      method: 'post',
      path: '/mfa/enrol',
      access: staffAccounts,
      rateLimit,
      handle: ({ req }) => proposeSecret(req),
    }),
    endpoint({
      method: 'post',
      path: '/mfa/verify',
      access: staffAccounts,
      rateLimit,
      body: z.object({ code: totpCode }),
      handle: async ({ req, body }) => ({
        success: true,
        recoveryCodes: await passWithCode(req, body.code),
      }),
    }),
    endpoint({
      method: 'post',
      path: '/mfa/recover',
      access: staffAccounts,
      rateLimit,
      body: z.object({ code: recoveryCode }),
      async handle({ req, body }) {
        await passWithRecoveryCode(req, body.code)
        return { success: true }
      },
    }),
    endpoint({
      method: 'post',
      path: '/mfa/recovery-codes',
      access: staff,
      rateLimit,
      body: proofSchema,
      handle: ({ req: outer, body }) =>
        withProof(outer, body, async (req, user) => ({
          recoveryCodes: await issueRecoveryCodes(req, user.id),
        })),
    }),
    endpoint({
      method: 'post',
      path: '/users/:id/reset-mfa',
      access: admins,
      rateLimit,
      async handle({ req }) {
        if (routeId(req) === req.user?.id) {
          throw new Refusal(409, 'To move to a new phone, use your own account page.')
        }
        await resetMfa(req, routeId(req))
        return { message: 'They will set up a new authenticator at their next login.' }
      },
    }),
  ],
}
