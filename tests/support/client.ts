import { randomInt } from 'node:crypto'
import { shop } from './shop.ts'

export interface TestFile {
  name: string
  mimeType: string
  buffer: Buffer
}

export interface ApiResponse {
  status: number
  ok: boolean
  headers: Headers
  /** Parsed when it is JSON, else the text. */
  body: any
  bytes: Buffer
  /** The first message of a refusal. */
  error?: string
}

/** An address of its own for each visitor, so that rate limits never collide. */
export function randomAddress() {
  return `10.${randomInt(256)}.${randomInt(256)}.${randomInt(1, 255)}`
}

/** Calls the shop as a browser on its pages would, keeping cookies. Follows no redirect. */
export class Client {
  cookies = new Map<string, string>()
  address = randomAddress()

  /** A string, a Buffer or a form is sent as it is; any other body as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const { shopUrl } = shop()
    const isForm = body instanceof FormData || body instanceof URLSearchParams
    const asItIs = isForm || typeof body === 'string' || body instanceof Uint8Array
    const all = new Headers({ origin: shopUrl, 'x-forwarded-for': this.address })
    if (body !== undefined && !isForm) all.set('content-type', 'application/json')
    if (this.cookies.size) all.set('cookie', [...this.cookies].map((c) => c.join('=')).join('; '))
    for (const [name, value] of Object.entries(headers)) all.set(name, value)

    const response = await fetch(new URL(path, shopUrl), {
      method,
      headers: all,
      body: asItIs ? (body as BodyInit) : JSON.stringify(body),
      redirect: 'manual',
    })
    this.#keepCookies(response)
    return readResponse(response)
  }

  get(path: string, headers?: Record<string, string>) {
    return this.send('GET', path, undefined, headers)
  }

  post(path: string, body: unknown = {}, headers?: Record<string, string>) {
    return this.send('POST', path, body, headers)
  }

  patch(path: string, body: unknown, headers?: Record<string, string>) {
    return this.send('PATCH', path, body, headers)
  }

  delete(path: string, body?: unknown) {
    return this.send('DELETE', path, body)
  }

  /** Payload's multipart form: the file, and the other fields as JSON. */
  upload(path: string, file: TestFile, fields: object = {}, method = 'POST') {
    const form = new FormData()
    form.set('_payload', JSON.stringify(fields))
    form.set('file', new File([new Uint8Array(file.buffer)], file.name, { type: file.mimeType }))
    return this.send(method, path, form)
  }

  #keepCookies(response: Response) {
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? []
      const expires = Date.parse(/expires=([^;]+)/i.exec(line)?.[1] ?? '')
      if (!value || expires <= Date.now() || /max-age=0\b/i.test(line)) this.cookies.delete(name)
      else this.cookies.set(name, value)
    }
  }
}

async function readResponse(response: Response): Promise<ApiResponse> {
  const { status, ok, headers } = response
  const bytes = Buffer.from(await response.arrayBuffer())
  const type = headers.get('content-type') ?? ''
  const text = /^(audio|video)\//.test(type) ? '' : bytes.toString()
  const body = type.includes('json') && text ? JSON.parse(text) : text
  return { status, ok, headers, body, bytes, error: body?.errors?.[0]?.message }
}

/** The body of a response that a test's set-up depends on; a refusal stops the test and says why. */
export async function must(pending: ApiResponse | Promise<ApiResponse>) {
  const response = await pending
  if (!response.ok) throw new Error(`The shop returned ${response.status}: ${response.bytes}`)
  return response.body
}
