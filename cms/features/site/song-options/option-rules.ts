import type {
  CollectionAfterChangeHook,
  CollectionBeforeDeleteHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { lockName } from '../../../http/transaction.ts'
import { NOUNS, type OptionList, optionRows } from './option-rows.ts'
import { usesOf } from './option-uses.ts'

export const MAX_OPTIONS = 100

/** Two changes at once could otherwise take the same name, or retire the last two rows. */
export const oneAtATime: CollectionBeforeOperationHook = async ({ collection, operation, req }) => {
  if (['create', 'update', 'delete'].includes(operation)) await lockName(req, collection.slug)
}

export function sameName(one: string, other: unknown): boolean {
  const plain = (name: string): string =>
    name.normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim().toLowerCase()
  return typeof other === 'string' && plain(one) === plain(other)
}

export async function nameProblem(
  req: PayloadRequest,
  list: OptionList,
  name: unknown,
  id: unknown,
): Promise<string | null> {
  const others = (await optionRows(req, list)).filter((row) => row.id !== id)
  if (!id && others.length >= MAX_OPTIONS)
    return `The shop has room for ${MAX_OPTIONS} ${list}. Delete one that nothing uses.`
  const twin = others.find((row) => sameName(row.name, name))
  if (!twin) return null
  const advice = twin.published ? 'tick "On sale"' : 'publish it'
  return twin.onSale
    ? `${twin.name} is already among the ${list}.`
    : `${twin.name} is already among the ${list}. To sell it, open it there and ${advice}.`
}

/** An order needs an occasion and a genre. It can do without a mood. */
export async function requireOneOnSale(req: PayloadRequest, list: OptionList): Promise<void> {
  if (list === 'moods' || (await optionRows(req, list)).some(({ onSale }) => onSale)) return
  throw new Refusal(409, `At least one ${NOUNS[list]} must stay on sale.`)
}

export const keepOneOnSale: CollectionAfterChangeHook = async ({ collection, operation, req }) => {
  if (operation === 'update') await requireOneOnSale(req, collection.slug as OptionList)
}

export const refuseIfUsed: CollectionBeforeDeleteHook = async ({ collection, id, req }) => {
  const list = collection.slug as OptionList
  const { key, name } = await req.payload.findByID({ collection: list, id, req })
  const uses = await usesOf(req, list, key)
  if (uses.length === 0) return
  throw new Refusal(
    409,
    `${name} is used by ${new Intl.ListFormat('en-GB').format(uses)}, so it cannot be deleted. Untick "On sale" to retire it instead.`,
  )
}
