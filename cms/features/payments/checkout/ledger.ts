import type { DataFromCollectionSlug, PayloadRequest } from 'payload'
import { findRows, type RowValues } from '../../../adapters/flat-rows.ts'
import type { Refund } from '../../../payload-types.ts'

/** Entries are added and changed only while their order is locked. */
type Book = 'checkouts' | 'refunds' | 'disputes'
type Entry<B extends Book> = DataFromCollectionSlug<B>

export async function readEntry<B extends Book>(
  req: PayloadRequest,
  book: B,
  id: string,
): Promise<Entry<B>> {
  const [entry] = await findRows(req, book, { id } as RowValues<B>)
  if (!entry) throw new Error(`There is no ${id} in ${book}`)
  return entry
}

export function sumOf(entries: { amount: number }[]): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0)
}

/** Whether Stripe counts this refund against the payment. */
export function isRefunded({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded'
}
