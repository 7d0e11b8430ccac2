import * as z from 'zod/mini'
import { admins, anyone, fullyLoggedIn, loggedIn, nobody } from '../../../access/rules.ts'
import { addressSchema, givenPassword, newPassword } from '../../../domain/accounts/account.ts'
import { codeLoginSchema } from '../../../domain/accounts/mailed-code.ts'
import { safeNextPath } from '../../../domain/accounts/next-path.ts'
import { changeEmailSchema } from '../../../domain/accounts/proof.ts'
import { draftSchema } from '../../../domain/orders/draft.ts'
import { readableAddress } from '../../../domain/values/readable-address.ts'
import { endpoint, parseInput } from '../../../http/endpoint.ts'
import { limitFailures } from '../../../http/rate-limit.ts'
import { FAILED_LOGINS } from '../login/attempts.ts'
import { confirmEmailChange, requestEmailChange } from './change-email.ts'
import { cancelledEmailNote, changePassword } from './change-password.ts'
import { confirmAddress, previewLink } from './confirm-address.ts'
import { invitationSchema, invite } from './invite.ts'
import { ACCOUNT_LIMITS } from './limits.ts'
import { logInByCode } from './log-in-by-code.ts'
import { mailResetLink, resetPassword } from './reset-password.ts'
import { resendConfirmation, signUp, signUpBody } from './sign-up.ts'
import { passwordChangeSchema, updateAccount } from './update-account.ts'

const tokenSchema = z.object({ token: z.string() })

export const accountEndpoints = [
  endpoint({
    method: 'post',
    path: '/users',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.signUp,
    body: z.looseObject({}),
    // The CMS's form for a new user posts here too, and that is an invitation.
    async handle({ req, body }) {
      const isInvitation = admins({ req }) && 'role' in body
      const doc = isInvitation
        ? await invite(req, parseInput(invitationSchema, body))
        : await signUp(req, parseInput(signUpBody, body))
      const message = isInvitation
        ? `An invitation is on its way to ${doc.email}.`
        : 'Account created! Check your email to confirm.'
      return Response.json({ doc, message }, { status: 201 })
    },
  }),
  endpoint({
    method: 'patch',
    path: '/users/:id',
    access: loggedIn,
    body: z.looseObject({}),
    handle: async ({ req, body }) => ({
      doc: await updateAccount(req, body, ACCOUNT_LIMITS.changeLogin),
      message: req.t('general:updatedSuccessfully'),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/users/first-register',
    access: nobody,
    handle: async () => ({}),
  }),
  endpoint({
    method: 'post',
    path: '/users/resend-confirmation',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.resend,
    body: z.extend(addressSchema, { draft: z.nullish(draftSchema) }),
    async handle({ req, body }) {
      await resendConfirmation(req, body.email, body.draft)
      return { message: 'If that address is waiting to be confirmed, a new link is on its way.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/users/preview-link',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.previewLink,
    body: tokenSchema,
    handle: ({ req, body }) => previewLink(req, body.token),
  }),
  endpoint({
    method: 'post',
    path: '/users/verify/:id',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.confirm,
    body: z.object({ password: z.optional(givenPassword) }),
    handle: async ({ req, body }) => ({
      message: 'Your email is confirmed.',
      ...(await confirmAddress(req, String(req.routeParams?.id), body.password)),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/users/login-code/verify',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.codeLogin,
    body: codeLoginSchema,
    handle: async ({ req, body }) => ({
      message: 'Logged in',
      ...(await limitFailures(req, FAILED_LOGINS, () => logInByCode(req, body))),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/users/forgot-password',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.forgotPassword,
    body: z.extend(addressSchema, { next: z.optional(z.unknown()), draft: z.nullish(draftSchema) }),
    async handle({ req, body }) {
      await mailResetLink(req, body.email, { next: safeNextPath(body.next), draft: body.draft })
      return { message: 'If that address has an account, a link is on its way.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/users/reset-password',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.resetPassword,
    body: z.extend(tokenSchema, { password: newPassword }),
    handle: async ({ req, body }) => ({
      message: 'Your new password is set.',
      ...(await resetPassword(req, body)),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/users/change-password',
    access: fullyLoggedIn,
    rateLimit: ACCOUNT_LIMITS.changeLogin,
    body: passwordChangeSchema,
    async handle({ req, body }) {
      const { cancelledEmail, isFirst } = await changePassword(req, body)
      return {
        message: `Your password is ${isFirst ? 'set' : 'changed'}.${cancelledEmailNote(cancelledEmail)}`,
        cancelledEmail,
      }
    },
  }),
  endpoint({
    method: 'post',
    path: '/users/change-email',
    access: fullyLoggedIn,
    rateLimit: ACCOUNT_LIMITS.changeLogin,
    body: changeEmailSchema,
    async handle({ req, body }) {
      await requestEmailChange(req, body)
      return { message: `Open the link that we sent to ${readableAddress(body.email)} to finish.` }
    },
  }),
  endpoint({
    method: 'post',
    path: '/users/confirm-email',
    access: anyone,
    rateLimit: ACCOUNT_LIMITS.confirmChange,
    body: tokenSchema,
    async handle({ req, body }) {
      await confirmEmailChange(req, body.token)
      return { message: 'Your email is changed.' }
    },
  }),
]
