import type {
  CollectionAfterOperationHook,
  CollectionBeforeOperationHook,
  PaginatedDocs,
  Where,
} from 'payload'
import { takesOrders } from '../../../domain/artists/workload.ts'
import { mapConditions } from '../../../http/map-conditions.ts'
import { Refusal } from '../../../http/refusal.ts'
import { averageRating } from './average-rating.ts'
import { bestFirst, readStandings } from './standing.ts'

// Availability and rating are not columns of the profile, so Payload cannot query them by itself.

const DEFAULT_PAGE_SIZE = 10

/** Replaces `where[availability][equals]` with the artists of whom it is true. */
export const filterByAvailability: CollectionBeforeOperationHook = async (input) => {
  const args = input.args as { where?: Where }
  if (!args.where || !JSON.stringify(args.where).includes('"availability"')) return
  const standings = await readStandings(input.req)
  args.where = mapConditions(args.where, (field, { equals }) => {
    if (field !== 'availability') return undefined
    const wanted = String(equals as unknown)
    if (wanted !== 'true' && wanted !== 'false') {
      throw new Refusal(400, 'The condition on "availability" must be "equals" true or false.')
    }
    const matching = standings.filter((standing) => String(takesOrders(standing)) === wanted)
    return { id: { in: matching.map(({ id }) => id) } }
  })
}

/** The page that each sorted list stands for, by the arguments of its operation. */
const rankedPages = new WeakMap<object, PaginatedDocs<{ id: string }>>()

/** For `sort=-rating`: ranks the ids alone, and lets Payload read only those of the asked page. */
export const pickPageByRating: CollectionBeforeOperationHook = async (input) => {
  const { req } = input
  if (input.operation !== 'read' || !('sort' in input.args)) return
  const { args } = input
  const sort = String(args.sort)
  if (sort !== 'rating' && sort !== '-rating') return

  const { where, draft, overrideAccess = false } = args
  const asked = { where, draft, overrideAccess, pagination: false, depth: 0, req }
  const { docs } = await req.payload.find({ ...asked, collection: 'artists', select: {} })
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))
  const ranked = docs
    .flatMap(({ id }) => standings.get(id) ?? [])
    .sort(bestFirst(await averageRating(req)))
  if (sort === 'rating') ranked.reverse()

  const [limit, page] = [args.limit || DEFAULT_PAGE_SIZE, args.page || 1]
  const start = (page - 1) * limit
  const shown = ranked.slice(start, start + limit)
  const [hasPrevPage, hasNextPage] = [page > 1, start + limit < ranked.length]
  rankedPages.set(args, {
    docs: shown,
    totalDocs: ranked.length,
    totalPages: Math.ceil(ranked.length / limit) || 1,
    limit,
    page,
    pagingCounter: start + 1,
    hasPrevPage,
    hasNextPage,
    prevPage: hasPrevPage ? page - 1 : null,
    nextPage: hasNextPage ? page + 1 : null,
  })
  const ids = shown.map(({ id }) => id)
  Object.assign(args, { where: { id: { in: ids } }, sort: undefined, limit, page: 1 })
}

export const orderPageByRating: CollectionAfterOperationHook = ({ args, operation, result }) => {
  const ranked = rankedPages.get(args)
  if (operation !== 'find' || !ranked) return result
  const read = new Map((result.docs as { id: string }[]).map((doc) => [doc.id, doc]))
  return { ...ranked, docs: ranked.docs.flatMap(({ id }) => read.get(id) ?? []) }
}
