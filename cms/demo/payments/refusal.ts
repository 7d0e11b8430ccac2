import type { Kind, Records } from './records.ts'
import type { Store } from './store.ts'

interface Details {
  status?: 400 | 401 | 403 | 404 | 429 | 503
  type?: string
  code?: string
  param?: string
}

/** An error response in Stripe's shape. The SDK fails only when the JSON has an `error` key. */
export class Refusal extends Error {
  readonly details: Details

  constructor(message: string, details: Details = {}) {
    super(message)
    this.details = details
  }

  toResponse(): Response {
    const { status = 400, type = 'invalid_request_error', code, param } = this.details
    return Response.json({ error: { type, code, param, message: this.message } }, { status })
  }
}

/** A missing object is a 404 when the path names it, and a 400 when the parameter `param` does. */
export function mustGet<K extends Kind>(
  store: Store,
  kind: K,
  id: string | null | undefined,
  param?: string,
): Records[K] {
  const record = store.get(kind, id)
  if (record) return record
  throw new Refusal(`No such ${kind}: '${id}'`, {
    status: param ? 400 : 404,
    code: 'resource_missing',
    param,
  })
}
