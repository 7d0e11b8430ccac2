import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  type CustomerPage,
  ENTRIES_PER_PAGE,
  type Entry,
  ENTRY_KINDS,
  type EntryKind,
} from '../../../domain/desks/customer-page.ts'
import { pageOf } from '../../../http/paging.ts'
import { readFollowUpSheet } from '../../giving/follow-ups/read-sheet.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { hidesMails, sourcesOf } from './entry-sources.ts'
import { readCustomer } from './find-customers.ts'

/** The order in which each source reads, so that no entry is on two pages or on none. */
function newestFirst(one: Entry, other: Entry): number {
  return Date.parse(other.createdAt) - Date.parse(one.createdAt) || (one.id < other.id ? 1 : -1)
}

export async function readCustomerPage(
  req: PayloadRequest,
  id: string,
  wanted: { page: number; kind?: EntryKind },
): Promise<CustomerPage> {
  const customer = await readCustomer(req, id)
  const sources = sourcesOf(req, customer)
  const counts = { orders: 0, messages: 0, contact: 0, mails: 0 }
  for (const kind of ENTRY_KINDS)
    counts[kind] = await database(req).$count(sources[kind].table, sources[kind].where)

  const kinds: readonly EntryKind[] = wanted.kind ? [wanted.kind] : ENTRY_KINDS
  const total = kinds.reduce((sum, kind) => sum + counts[kind], 0)
  const { page, totalPages } = pageOf(total, ENTRIES_PER_PAGE, wanted.page)
  const end = page * ENTRIES_PER_PAGE
  const found = await Promise.all(kinds.map((kind) => sources[kind].newest(end)))
  return {
    customer,
    counts,
    entries: found
      .flat()
      .sort(newestFirst)
      .slice(end - ENTRIES_PER_PAGE, end),
    page,
    totalPages,
    hidesMails: hidesMails(req, customer),
    followUps: customer.account && (await readFollowUpSheet(req, customer.id)),
    timeZone: await shopTimeZone(req),
  }
}
