import type { Endpoint, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import type { Rule } from '../access/rules.ts'
import { cleanInput } from './clean-input.ts'
import { spendRateLimit, type RateLimit } from './rate-limit.ts'
import { Refusal } from './refusal.ts'

interface EndpointDefinition<Body, Query> {
  method: 'get' | 'post' | 'patch' | 'delete'
  /** The whole path after `/api`. One under a collection replaces Payload's of the same shape. */
  path: string
  access: Rule
  /** Counted per account, or per address for a visitor. */
  rateLimit?: RateLimit
  /** Without a schema the body stays unread, for the handler. */
  body?: z.core.$ZodType<Body>
  query?: z.core.$ZodType<Query>
  /** Gives a `Response`, or a value to send as JSON. */
  handle(input: { req: PayloadRequest; body: Body; query: Query }): Promise<object>
}

/** The only way to add a route: it demands an access rule and parses what comes in. */
export function endpoint<Body = undefined, Query = undefined>(
  definition: EndpointDefinition<Body, Query>,
): Endpoint {
  const { method, path, access, rateLimit } = definition
  return {
    method,
    path,
    custom: { access, rateLimit },
    async handler(req) {
      if (!access({ req })) {
        throw req.user
          ? new Refusal(403, 'Access denied')
          : new Refusal(401, 'You must be logged in')
      }
      if (rateLimit) await spendRateLimit(req, rateLimit)
      const query = definition.query && parseInput(definition.query, req.query)
      const body = definition.body && parseInput(definition.body, await readJson(req))
      const result = await definition.handle({ req, body: body as Body, query: query as Query })
      return result instanceof Response ? result : Response.json(result)
    },
  }
}

/** The CMS sends its forms as multipart, with the JSON in `_payload`. */
async function readJson(req: PayloadRequest): Promise<unknown> {
  const isForm = req.headers.get('content-type')?.startsWith('multipart/form-data')
  const form = isForm ? await req.formData?.().catch(() => undefined) : undefined
  const text = isForm ? form?.get('_payload') : await req.text?.()
  return parseJson(typeof text === 'string' ? text : '')
}

export function parseJson(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {}
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.')
  }
}

/** Refuses with the first message of the schema, and names its field. */
export function parseInput<Value>(schema: z.core.$ZodType<Value>, input: unknown): Value {
  const result = z.safeParse(schema, cleanInput(input), {
    error: ({ path }) =>
      path?.length ? `"${path.join('.')}" is missing or not valid.` : undefined,
  })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new Refusal(400, issue?.message ?? 'Invalid request', { field: issue?.path.join('.') })
}

export function isId(value: unknown): value is string {
  return z.guid().safeParse(value).success
}

/** The `:id` of the route. PostgreSQL never sees one that is not a UUID. */
export function routeId(req: PayloadRequest): string {
  const id = req.routeParams?.id
  if (!isId(id)) throw new Refusal(404, 'Not found')
  return id
}

/** The account behind a request that has passed a rule which needs a login. */
export function currentUser(req: PayloadRequest): NonNullable<PayloadRequest['user']> {
  if (!req.user) throw new Refusal(401, 'You must be logged in')
  return req.user
}
