import type { AfterErrorHook, PayloadRequest } from 'payload'
import { MissingFile } from '../adapters/file-store.ts'
import { queueJob } from '../adapters/job-queue.ts'
import { Refusal } from './refusal.ts'
import { recordSecurityEvent } from './security-events.ts'

export interface ErrorResponse {
  status: number
  response: { errors: { message: string }[] }
}

export const UNAVAILABLE = 'The shop is briefly unavailable. Please try again in a moment.'
const MISSING_FILE =
  "This file is missing from the shop's storage. Please contact us, so that we can put that right."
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
  if (error instanceof Refusal) {
    const errors = [error, ...error.others].map(({ message, details }) => ({ message, ...details }))
    return { status: error.status, response: { errors } }
  }
  if (error instanceof MissingFile) return respond(404, MISSING_FILE, { code: 'file-missing' })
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

/** At most once an hour for each file, because a check lists the whole storage. */
async function askForCheck(
  req: PayloadRequest,
  { file: { filename } }: MissingFile,
): Promise<void> {
  const once = { singletonKey: filename, singletonSeconds: 3600 }
  await queueJob(req, 'check-files', { filename }, once).catch((err: unknown) =>
    req.payload.logger.warn({ err }, 'A check of the files was not queued'),
  )
}

export const respondToError: AfterErrorHook = async ({ error, req }) => {
  if (error instanceof MissingFile) await askForCheck(req, error)
  const status = 'status' in error ? Number(error.status) : 500
  if (status === 403 && req.user) recordSecurityEvent(req, 'access_refused')
  // Payload's own refusals keep their shape: the CMS reads field errors from it.
  if (status < 500 && !(error instanceof Refusal)) return {}
  return mapError(error)
}
