import type { PayloadRequest } from 'payload'
import { prepared } from '../../../adapters/database.ts'
import { legal_details } from '../../../db-schema.ts'

type Details = Partial<Record<'legalName' | 'address' | 'registration', string | null>>

/** The seller as on a letterhead. There are no lines until an admin has given the details. */
export function sellerLines({ legalName, address, registration }: Details = {}): string[] {
  return [legalName, address, registration]
    .flatMap((text) => text?.split('\n') ?? [])
    .flatMap((line) => line.trim() || [])
}

const detailsRow = prepared((db) => db.select().from(legal_details))

/** With Drizzle, because every sale's receipt names the seller. */
export async function readSeller(req: PayloadRequest): Promise<string[]> {
  return sellerLines((await detailsRow(req))[0])
}
