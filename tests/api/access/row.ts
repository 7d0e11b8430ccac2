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
  /** For a route that answers outsiders too: whether this answer gives away what it guards. */
  shows?(answer: ApiResponse): boolean
}

export interface Row {
  who: readonly Role[]
  /** A valid call. Outsiders try it first; it is made anew after each person who gets through. */
  call?(world: World): Call | Promise<Call>
  /** What those who get past the rule are answered, where that is not a success. */
  answers?: number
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

function outcome(row: Row, call: Call, answer: ApiResponse) {
  const { status, ok, error, headers } = answer
  if (row.answers ? status === row.answers : ok)
    return (call.shows?.(answer) ?? true) ? 'allowed' : 'refused'
  // The CMS leads an outsider to the login, and an editor away from what is for admins.
  const isLedAway = /^\/(auth|cms)/.test(headers.get('location') ?? '') && !call.shows?.(answer)
  return REFUSALS.includes(status) || isLedAway ? 'refused' : `${status} ${error ?? ''}`
}

/** What happens to each role: `allowed`, `refused`, or the answer if it is neither. */
export async function tryRow(world: World, route: string, row: Row) {
  const outcomes: Partial<Record<Role, string>> = {}
  async function attempt(role: Role, call: Call) {
    const answer = await send(world[role], route, call)
    outcomes[role] = outcome(row, call, answer)
    return answer
  }
  const makeCall = async () => (await row.call?.(world)) ?? {}

  let call = await makeCall()
  const outsiders = EVERYONE.filter((role) => !row.who.includes(role))
  await Promise.all(outsiders.map((role) => attempt(role, call)))
  for (const [turn, role] of row.who.entries()) {
    if (turn > 0) call = await makeCall()
    await attempt(role, call)
  }
  return outcomes
}
