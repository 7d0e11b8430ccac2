import * as z from 'zod'
import type { Account } from '../account.ts'
import type { AnyRecord, Kind } from '../records.ts'
import { mustGet, Refusal } from '../refusal.ts'
import { readParameters } from './parameters.ts'

export interface List<Item = AnyRecord> {
  object: 'list'
  data: Item[]
  has_more: boolean
}

type Result = AnyRecord | List<{ id: string }>

/** One call of Stripe's API. Handlers are synchronous, so no two calls ever interleave. */
export interface Route {
  method: string
  path: string
  handle(account: Account, parameters: unknown, id: string): Result
}

export function route<Shape extends z.ZodRawShape>(
  request: `${'GET' | 'POST'} /v1/${string}`,
  shape: Shape,
  handle: (account: Account, parameters: z.output<z.ZodObject<Shape>>, id: string) => Result,
): Route {
  const [method = '', path = ''] = request.split(' ')
  const schema = z.strictObject(shape)
  return {
    method,
    path,
    handle: (account, given, id) => handle(account, readParameters(schema, given), id),
  }
}

export function retrieve(path: `/v1/${string}`, kind: Kind): Route {
  return route(`GET ${path}/:id`, {}, ({ store }, _, id) => mustGet(store, kind, id))
}

interface PageRequest {
  limit: number
  starting_after?: string
  created?: { gte?: number; lte?: number }
}

export function pageOf<Item extends { id: string }>(
  items: Item[],
  { limit, starting_after }: PageRequest,
): List<Item> {
  const start = items.findIndex(({ id }) => id === starting_after) + 1
  if (starting_after && start === 0) {
    throw new Refusal(`No such object: '${starting_after}'`, { param: 'starting_after' })
  }
  const end = start + limit
  return { object: 'list', data: items.slice(start, end), has_more: end < items.length }
}

/** A page of the records that have every given value of `filter`, newest first. */
export function listOf<Item extends AnyRecord>(
  records: Item[],
  page: PageRequest,
  filter: { [Field in keyof Item]?: unknown } = {},
): List<Item> {
  const { gte = 0, lte = Infinity } = page.created ?? {}
  const wanted = Object.entries(filter).filter(([, value]) => value !== undefined)
  const matching = records.filter(
    (record) =>
      record.id === page.starting_after ||
      (record.created >= gte &&
        record.created <= lte &&
        wanted.every(([field, value]) => record[field as keyof Item] === value)),
  )
  return pageOf(matching.reverse(), page)
}
