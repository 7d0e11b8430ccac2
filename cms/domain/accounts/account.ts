import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { countCharacters, labelledText } from '../values/text.ts'
import type { Role } from './roles.ts'

export const ACCOUNT_LIMITS = { fullName: 100, passwordMin: 8, passwordMax: 200 }

const TOO_SHORT = `Password must be at least ${ACCOUNT_LIMITS.passwordMin} characters`

export const newPassword = z.string(TOO_SHORT).check(
  z.refine((text) => countCharacters(text) >= ACCOUNT_LIMITS.passwordMin, TOO_SHORT),
  z.refine(
    (text) => countCharacters(text) <= ACCOUNT_LIMITS.passwordMax,
    `Password must be at most ${ACCOUNT_LIMITS.passwordMax} characters`,
  ),
)

/** Any guess is let through to be judged, so that a short one counts as wrong too. */
export const givenPassword = z
  .string('Please enter your password')
  .check(z.minLength(1, 'Please enter your password'))

export const fullName = labelledText('Name', ACCOUNT_LIMITS.fullName, 'Please enter your full name')

export const addressSchema = z.object({ email: emailAddress })
export const loginSchema = z.object({ email: emailAddress, password: givenPassword })
export const signUpSchema = z.object({ email: emailAddress, password: newPassword, fullName })

export const repeatedPasswordSchema = z
  .object({ password: newPassword, repeated: z.string() })
  .check(
    z.refine(({ password, repeated }) => password === repeated, {
      error: 'Passwords do not match',
      path: ['repeated'],
    }),
  )

const NOT_A_CODE = 'Enter the 6-digit code from your authenticator app'

/** Apps show a code as "123 456", and people copy it that way. */
export const totpCode = z.string(NOT_A_CODE).check(
  z.overwrite((text) => text.replace(/\s/g, '')),
  z.regex(/^\d{6}$/, NOT_A_CODE),
)

const NOT_A_RECOVERY_CODE = 'A recovery code has 16 letters and digits'

export const recoveryCode = z.string(NOT_A_RECOVERY_CODE).check(
  z.overwrite((text) => text.replace(/[\s-]/g, '').toUpperCase()),
  z.regex(/^[A-Z\d]{16}$/, NOT_A_RECOVERY_CODE),
)

export interface SessionUser {
  id: string
  email: string
  fullName: string
  role: Role
  /** Whether this login has passed TOTP, without which staff have no power. */
  mfaPassed: boolean
}

/** The response to a new login. `exp` is in seconds since 1970. */
export interface LoginResponse {
  user: SessionUser
  token: string
  exp: number
}

export interface MfaStatus {
  isAdmin: boolean
  mfaRequired: boolean
  mfaEnabled: boolean
  mfaPassed: boolean
  factors: { id: string; friendlyName: string; factorType: 'totp'; status: 'verified' }[]
  recoveryCodesLeft: number
  /** Only for staff in a login that a mailed code made, which cannot pass TOTP. */
  needsPassword?: true
}

/** The `type` in a mailed link, `/auth#type=…&token=…`. */
export const LINK_TYPES = ['signup', 'recovery', 'invite', 'email_change'] as const
export type LinkType = (typeof LINK_TYPES)[number]

export interface LinkPreview {
  email: string
  /** Where the person was going when they asked for the link. */
  next: string | null
  /** True in the browser that signed up, where confirming needs no password. */
  sameBrowser: boolean
}
