import type { AfterErrorHook } from 'payload'
import { Refusal } from './refusal.ts'
import { recordSecurityEvent } from './security-events.ts'

export interface ErrorResponse {
  status: number
  response: { errors: { message: string }[] }
}

export const UNAVAILABLE = 'The shop is briefly unavailable. Please try again in a moment.'
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when trying|Client (has|was))/

/** Keyed by PostgreSQL's error codes and Node's. */
const BY_CODE: [code: RegExp, status: number, message: string][] = [
  [/^(08|53|57|55P03|40001|40P01|ECONN|EPIPE|ETIMEDOUT)/, 503, UNAVAILABLE],
  [/^(ENOSPC|EDQUOT)/, 507, "The shop's storage is full, so nothing was saved."],
  [
    /^(STORAGE_UNAVAILABLE|EACCES|EROFS|EIO|ENOTDIR)$/,
    503,
    "The shop's storage is full or cannot be reached. Please try again later.",
  ],
  [/^23505/, 409, 'This already exists.'],
  [/^23(503|001)/, 409, 'This refers to something that is gone, or something else still needs it.'],
  [/^22/, 400, 'A value in the request is not of the kind that its field expects.'],
]

function respond(status: number, message: string, details = {}): ErrorResponse {
  return { status, response: { errors: [{ message, ...details }] } }
}

/** The one map from an error to what the client is told. No internal message gets through. */
export function mapError(error: unknown): ErrorResponse {
  if (error instanceof Refusal) return respond(error.status, error.message, error.details)
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const code = 'code' in cause ? String(cause.code) : ''
    const known = BY_CODE.find(([pattern]) => pattern.test(code))
    if (known) return respond(known[1], known[2])
    if (LOST_CONNECTION.test(cause.message)) return respond(503, UNAVAILABLE)
  }
  if (error instanceof SyntaxError) return respond(400, 'The request is not valid JSON.')
  if (error instanceof URIError) return respond(400, 'The address is not valid.')
  return respond(500, 'An unexpected error occurred. Please try again.')
}

export const respondToError: AfterErrorHook = ({ error, req }) => {
  const status = 'status' in error ? Number(error.status) : 500
  if (status === 403 && req.user) recordSecurityEvent(req, 'access_refused')
  // Payload's own refusals keep their shape: the CMS reads field errors from it.
  if (status < 500 && !(error instanceof Refusal)) return {}
  return mapError(error)
}
