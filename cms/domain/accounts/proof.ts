import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { givenPassword } from './account.ts'
import { mailedCode } from './mailed-code.ts'

/** What shows that a login's owner is the one who asks: their password, or a fresh mailed code. */
export const proofSchema = z
  .object({ currentPassword: z.optional(givenPassword), code: z.optional(mailedCode) })
  .check(
    z.refine(({ currentPassword, code }) => Boolean(currentPassword ?? code), {
      error: 'Please enter your password',
      path: ['currentPassword'],
    }),
  )
export type Proof = z.infer<typeof proofSchema>

export const changeEmailSchema = z.safeExtend(proofSchema, { email: emailAddress })

/** The response of `GET /api/users/proofs`: which of the two this account can give. */
export interface Proofs {
  password: boolean
  code: boolean
}
