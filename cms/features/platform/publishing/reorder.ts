import type { CollectionAfterChangeHook, CollectionSlug, PayloadRequest } from 'payload'
import { generateNKeysBetween } from 'payload/shared'
import * as z from 'zod/mini'
import { editors } from '../../../access/rules.ts'
import { savePosition } from '../../../adapters/stored-positions.ts'
import { endpoint } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { raiseContentVersion } from './content-version.ts'

const MOST_MOVED = 100

/** Payload's own body. Its `target.key` is left unread, because the list on screen may be old. */
const moveSchema = z.object({
  collectionSlug: z.string(),
  docsToMove: z.array(z.guid()).check(z.minLength(1), z.maxLength(MOST_MOVED)),
  newKeyWillBe: z.enum(['greater', 'less']),
  target: z.object({ id: z.guid() }),
})

interface Row {
  id: string
  _order?: string | null
}

/** Rows that were added at the same moment can share a position, which leaves no room between. */
function isStrictlyOrdered(rows: Row[]): boolean {
  return rows.every(({ _order }, index) => _order && _order > (rows[index - 1]?._order ?? ''))
}

/** Gives the new positions of the moved rows. */
async function move(
  req: PayloadRequest,
  collection: CollectionSlug,
  { docsToMove, newKeyWillBe, target }: z.infer<typeof moveSchema>,
): Promise<string[]> {
  await lockName(req, `order of ${collection}`)
  const listed = { collection, sort: '_order', select: { _order: true }, pagination: false, req }
  const rows: Row[] = (await req.payload.find(listed as { collection: CollectionSlug })).docs
  const moved = docsToMove.flatMap((id) => rows.find((row) => row.id === id) ?? [])
  const others = rows.filter((row) => !moved.includes(row))
  const beside = others.findIndex(({ id }) => id === target.id)
  if (beside < 0 || moved.length < docsToMove.length)
    throw new Refusal(409, 'This list has changed. Please reload it and try again.')

  const place = newKeyWillBe === 'greater' ? beside + 1 : beside
  const [changed, before, after] = isStrictlyOrdered(others)
    ? [moved, others[place - 1]?._order, others[place]?._order]
    : [others.toSpliced(place, 0, ...moved)]
  const positions: string[] = generateNKeysBetween(before ?? null, after ?? null, changed.length)
  for (const [index, row] of changed.entries()) {
    row._order = String(positions[index])
    await savePosition(req, collection, row.id, row._order)
  }
  await raiseContentVersion(req)
  return moved.map(({ _order }) => String(_order))
}

/** Replaces Payload's route, which keeps one order for drafts and another for what is public. */
export const reorderEndpoint = endpoint({
  method: 'post',
  path: '/reorder',
  access: editors,
  body: moveSchema,
  async handle({ req, body }) {
    const list = req.payload.config.collections.find(({ slug }) => slug === body.collectionSlug)
    if (!list?.orderable) throw new Refusal(400, 'This list cannot be put in order.')
    if ((await list.access.update({ req })) !== true) throw new Refusal(403, 'Access denied')
    const orderValues = await inTransaction(req, (inner) => move(inner, list.slug, body))
    return { orderValues, success: true }
  },
})

/** A program may also set `_order` in an ordinary update, of a draft too. */
export const sharePosition: CollectionAfterChangeHook<Row> = async (change) => {
  const { collection, data, previousDoc, operation, req } = change
  if (operation === 'update' && data._order && data._order !== previousDoc._order)
    await savePosition(req, collection.slug, previousDoc.id, data._order)
}
