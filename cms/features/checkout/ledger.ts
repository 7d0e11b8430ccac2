import type { PayloadRequest, Where } from 'payload'
import type { Checkout, Dispute, Refund } from '../../payload-types.ts'

interface Entries {
  checkouts: Checkout
  refunds: Refund
  disputes: Dispute
}
type Book = keyof Entries
type Values<B extends Book> = Omit<Entries[B], 'id' | 'createdAt' | 'updatedAt'>

/** The entries with exactly these values, oldest first, as stored: relations are ids. */
export async function findEntries<B extends Book>(
  req: PayloadRequest,
  collection: B,
  values: { [Field in keyof Entries[B]]?: string },
): Promise<Entries[B][]> {
  const where: Where = Object.fromEntries(
    Object.entries(values).map(([field, equals]) => [field, { equals }]),
  )
  const query = { collection, where, sort: 'createdAt', limit: 0, pagination: false, req }
  return (await req.payload.db.find<Entries[B]>(query)).docs
}

export async function readEntry<B extends Book>(
  req: PayloadRequest,
  collection: B,
  id: string,
): Promise<Entries[B]> {
  const entry = await req.payload.db.findOne<Entries[B]>({
    collection,
    where: { id: { equals: id } },
    req,
  })
  if (!entry) throw new Error(`There is no ${id} in ${collection}`)
  return entry
}

/** Entries are added and changed only while their order is locked. */
export async function addEntry<B extends Book>(
  req: PayloadRequest,
  collection: B,
  data: Values<B>,
): Promise<Entries[B]> {
  return (await req.payload.db.create({ collection, data, req })) as Entries[B]
}

export async function changeEntry<B extends Book>(
  req: PayloadRequest,
  collection: B,
  entry: Entries[B],
  changes: Partial<Values<B>>,
): Promise<Entries[B]> {
  const data = { ...changes, updatedAt: new Date().toISOString() }
  await req.payload.db.updateOne({ collection, id: entry.id, data, returning: false, req })
  return { ...entry, ...data }
}

export function sumOf(entries: { amount: number }[]): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0)
}

/** Whether Stripe counts this refund against the payment. */
export function isRefunded({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded'
}
