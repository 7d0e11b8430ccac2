export interface Problem {
  message: string
  field?: string
  /** Tells one refusal from another. */
  code?: string
  /** With the code `stale`: what `field` holds now. */
  current?: unknown
  /** With the code `date_changed`: the date that can be promised now. */
  dueAt?: string
}

const OFFLINE = 'We could not reach the shop. Check your connection and try again.'
const UNEXPECTED = 'An unexpected error occurred. Please try again.'

/** A refusal or a failure. `status` is 0 when no response came; `message` is fit to show. */
export class HttpError extends Error {
  readonly status: number
  readonly problems: Problem[]
  /** The whole response body, for refusals that say more than a message. */
  readonly body: unknown

  constructor(status: number, body?: unknown) {
    const problems = problemsIn(body)
    super(problems[0]?.message ?? (status === 0 ? OFFLINE : UNEXPECTED))
    this.status = status
    this.problems = problems
    this.body = body
  }
}

interface ReportedError extends Partial<Problem> {
  path?: string
  /** Payload nests the errors of single fields here. */
  data?: unknown
}

function problemsIn(body: unknown): Problem[] {
  const errors = (body as { errors?: ReportedError[] } | null | undefined)?.errors
  if (!Array.isArray(errors)) return []
  return errors.flatMap(({ message, field, code, current, path, data }) => {
    const nested = problemsIn(data)
    if (nested.length > 0) return nested
    return typeof message === 'string' ? [{ message, field: field ?? path, code, current }] : []
  })
}

function readResponse<T>(status: number, text: string): T {
  let body: unknown
  try {
    body = text ? JSON.parse(text) : undefined
  } catch {
    throw new HttpError(status)
  }
  if (status < 200 || status > 299) throw new HttpError(status, body)
  return body as T
}

interface Options {
  signal?: AbortSignal
  /** Lets the request outlive the page. */
  keepalive?: boolean
}

async function send<T>(method: string, url: string, body: unknown, options?: Options): Promise<T> {
  const json = body !== undefined && {
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }
  let response: Response
  let text: string
  try {
    // Under a token page's `no-referrer`, some browsers would send `Origin: null` and be refused.
    response = await fetch(url, { method, referrerPolicy: 'strict-origin', ...json, ...options })
    text = await response.text()
  } catch (error) {
    throw options?.signal?.aborted ? error : new HttpError(0)
  }
  return readResponse(response.status, text)
}

interface UploadOptions {
  method?: 'POST' | 'PATCH'
  /** Called with the share sent so far, from 0 to 1. */
  onProgress?: (share: number) => void
  signal?: AbortSignal
}

// fetch cannot report the progress of an upload.
async function upload<T>(url: string, form: FormData, options: UploadOptions = {}): Promise<T> {
  const { method = 'POST', onProgress, signal } = options
  const request = new XMLHttpRequest()
  await new Promise((resolve) => {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', () => request.abort())
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0)
    request.onloadend = resolve
    request.open(method, url)
    request.send(form)
  })
  signal?.throwIfAborted()
  return readResponse<T>(request.status, request.responseText)
}

/** The one way to call the shop's API. Each call resolves to the JSON response or throws `HttpError`. */
export const http = {
  get: <T>(url: string, options?: Options): Promise<T> => send('GET', url, undefined, options),
  post: <T>(url: string, body: unknown = {}, options?: Options): Promise<T> =>
    send('POST', url, body, options),
  put: <T>(url: string, body: unknown, options?: Options): Promise<T> =>
    send('PUT', url, body, options),
  patch: <T>(url: string, body: unknown, options?: Options): Promise<T> =>
    send('PATCH', url, body, options),
  delete: <T>(url: string, { body, ...options }: Options & { body?: object } = {}): Promise<T> =>
    send('DELETE', url, body, options),
  upload,
}

/** Whether a request was refused because its page was out of date. */
export function isStale(error: unknown): boolean {
  return error instanceof HttpError && error.problems[0]?.code === 'stale'
}

/** What to tell a person: the server's reason for a refusal, otherwise the fallback. */
export function errorMessage(error: unknown, fallback?: string): string {
  if (!(error instanceof HttpError)) return fallback ?? UNEXPECTED
  const explained = error.status < 500 && error.problems.length > 0
  return explained ? error.message : (fallback ?? error.message)
}
