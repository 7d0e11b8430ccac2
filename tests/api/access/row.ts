import type { ApiResponse, Client, TestFile } from '../../support/client.ts'
import { EVERYONE, type Role, type World } from './world.ts'

export interface Call {
  /** Fills the route's parameter, such as `:id`. */
  id?: string
  query?: string
  /** A function is given the person who is calling. */
  body?: unknown
  file?: TestFile
  headers?: Record<string, string>
  /** For a route that serves outsiders too: whether this response gives away what it guards. */
  shows?(response: ApiResponse): boolean
}

export interface Row {
  who: readonly Role[]
  /** A valid call. Outsiders try it first; it is made anew after each person who gets through. */
  call?(world: World): Call | Promise<Call>
  /** The status for those who get past the rule, where that is not a success. */
  status?: number
  /** Why this route, which outsiders can use to change something, needs no rate limit. */
  unlimited?: string
  endsLogin?: true
}

/** By method and path, as in `POST /api/orders/:id/refund`. */
export type Rows = Record<string, Row>

const REFUSALS = [401, 403, 404]

function send(person: Client, route: string, { id = '', query, body, file, headers }: Call) {
  const [method = '', pattern = ''] = route.split(' ')
  const path = pattern.replace(/:\w+\??/, id) + (query ? `?${query}` : '')
  const data = typeof body === 'function' ? body(person) : body
  if (file) return person.upload(path, file, data, method)
  return person.send(method, path, method === 'GET' ? undefined : (data ?? {}), headers)
}

function outcome(row: Row, call: Call, response: ApiResponse) {
  const { status, ok, error, headers } = response
  if (row.status ? status === row.status : ok)
    return (call.shows?.(response) ?? true) ? 'allowed' : 'refused'
  // The CMS leads an outsider to the login, and an editor away from what is for admins.
  const isLedAway = /^\/(auth|cms)/.test(headers.get('location') ?? '') && !call.shows?.(response)
  return REFUSALS.includes(status) || isLedAway ? 'refused' : `${status} ${error ?? ''}`
}

/** What happens to each role: `allowed`, `refused`, or the response if it is neither. */
export async function tryRow(world: World, route: string, row: Row) {
  const outcomes: Partial<Record<Role, string>> = {}
  async function attempt(role: Role, call: Call) {
    const response = await send(world[role], route, call)
    outcomes[role] = outcome(row, call, response)
    return response
  }
  const makeCall = async () => (await row.call?.(world)) ?? {}

  let call = await makeCall()
  const outsiders = EVERYONE.filter((role) => !row.who.includes(role))
  await Promise.all(outsiders.map((role) => attempt(role, call)))
  for (const [index, role] of row.who.entries()) {
    if (index > 0) call = await makeCall()
    await attempt(role, call)
  }
  return outcomes
}
