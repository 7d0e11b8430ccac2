import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { labelledText } from '../values/text.ts'
import { ACCOUNT_LIMITS } from './account.ts'

export const CODE_DIGITS = 6
export const CODE_MINUTES = 10
export const CODE_TRIES = 5

const NOT_A_CODE = `Enter the ${CODE_DIGITS}-digit code from our mail`
const DIGIT = /\p{Nd}/u

/** Unicode lays out the digits of every script from zero to nine in a row. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0
  let first = point
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--
  return (point - first) % 10
}

/** A code as it was typed or pasted: in any script, with spaces, dashes or a full stop. */
export function tidyMailedCode(typed: string): string {
  return typed
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
}

export const mailedCode = z
  .string(NOT_A_CODE)
  .check(z.overwrite(tidyMailedCode), z.regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), NOT_A_CODE))

export const newcomerSchema = z.object({
  email: emailAddress,
  /** Used only if the account is new. */
  fullName: z.optional(labelledText('Name', ACCOUNT_LIMITS.fullName)),
})
export const codeLoginSchema = z.extend(newcomerSchema, { code: mailedCode })
export type CodeLogin = z.infer<typeof codeLoginSchema>

/** What an account is called until its owner gives a name. The shop guesses none. */
export function standInName(email: string): string {
  return email.slice(0, Math.min(email.lastIndexOf('@'), ACCOUNT_LIMITS.fullName))
}

/** Null while the stand-in is all there is: it gives an address away, so only staff see it. */
export function ownName({ email, fullName }: { email: string; fullName: string }): string | null {
  return fullName === standInName(email) ? null : fullName
}
