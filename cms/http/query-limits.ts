import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { staff } from '../access/rules.ts'
import { parseJson } from './endpoint.ts'
import { Refusal } from './refusal.ts'

type Query = Record<string, unknown>

const PAGE_SIZE = 100
const STAFF_PAGE_SIZE = 1000
const LAST_PAGE = 1_000_000
const MAX_NESTING = 4
const MAX_CONDITIONS = 50
const MAX_PATH_PARTS = 4
const MAX_SORT_FIELDS = 5

const PAGE_RULE = `"page" must be a whole number from 1 to ${LAST_PAGE}.`
export const pageNumber = z.int(PAGE_RULE).check(z.gte(1, PAGE_RULE), z.lte(LAST_PAGE, PAGE_RULE))

function refuse(message: string): never {
  throw new Refusal(400, message)
}

function isObject(value: unknown): value is Query {
  return typeof value === 'object' && value !== null
}

function wholeNumber(query: Query, name: string): number | undefined {
  const value = query[name]
  if (value === undefined || value === '') return undefined
  if (typeof value === 'string' && /^\d+$/.test(value)) return Number(value)
  return refuse(`"${name}" must be a whole number.`)
}

function checkPath(path: string): void {
  if (path.split(/\.|__/).length > MAX_PATH_PARTS) {
    refuse(`A field's path may have at most ${MAX_PATH_PARTS} parts.`)
  }
}

function countConditions(where: unknown, nesting: number): number {
  if (nesting > MAX_NESTING) refuse(`"where" may be nested at most ${MAX_NESTING} levels deep.`)
  if (!isObject(where)) refuse('"where" must be made of fields and their conditions.')
  let count = 0
  for (const [path, condition] of Object.entries(where)) {
    checkPath(path)
    if (!isObject(condition)) refuse(`The condition on "${path}" needs an operator, like "equals".`)
    const isGroup = /^(and|or)$/i.test(path)
    for (const part of Object.values(condition)) {
      // `contains` can hold a whole query on the related documents.
      const isQuery = isGroup || (isObject(part) && Object.values(part).some(isObject))
      count += isQuery ? countConditions(part, nesting + 1) : 1
    }
  }
  return count
}

/** What a list and each of its joins have in common. */
function limitList(query: Query, pageSize: number): void {
  const { sort } = query
  const where: unknown =
    query.where && typeof query.where === 'string' ? parseJson(query.where) : query.where
  if (where && countConditions(where, 0) > MAX_CONDITIONS) {
    refuse(`"where" may have at most ${MAX_CONDITIONS} conditions.`)
  }
  const sortFields = [sort ?? []].flat()
  if (sortFields.some(isObject)) refuse('"sort" must be a list of fields.')
  const paths = sortFields.join().split(',')
  if (paths.length > MAX_SORT_FIELDS) refuse(`"sort" may name at most ${MAX_SORT_FIELDS} fields.`)
  paths.forEach(checkPath)

  if (!pageNumber.safeParse(wholeNumber(query, 'page') ?? 1).success) refuse(PAGE_RULE)
  // Asking for everything gives the largest page, whose response says whether there is more.
  const limit = wholeNumber(query, 'limit') ?? (query.pagination === 'false' ? 0 : undefined)
  if (limit === 0 || (limit ?? 0) > pageSize) {
    query.limit = String(pageSize)
    delete query.pagination
  }
}

/** Refuses a query that would cost too much, and caps its page size. */
export function limitQuery(req: PayloadRequest): void {
  const { query } = req
  // With `data`, Payload would run its read hooks on a document that the caller made up.
  if ('data' in query) refuse('"data" cannot be given in the address.')
  if (req.search.includes('%00')) refuse('The address is not valid.')
  wholeNumber(query, 'depth')
  const pageSize = staff({ req }) ? STAFF_PAGE_SIZE : PAGE_SIZE
  const joins = isObject(query.joins) ? Object.values(query.joins).filter(isObject) : []
  for (const list of [query, ...joins]) limitList(list, pageSize)
}

/** The CMS sends a long query as a form that stands for a GET. No other override is taken. */
export function refuseOddOverride(headers: Headers): void {
  const method =
    headers.get('x-payload-http-method-override') ?? headers.get('x-http-method-override')
  if (method === null) return
  if (method !== 'GET' || headers.get('content-type') !== 'application/x-www-form-urlencoded') {
    refuse('A method override must stand for GET and send its query as a URL-encoded form.')
  }
}
