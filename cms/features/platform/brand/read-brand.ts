import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { brand } from '../../../db-schema.ts'
import type { Brand } from '../../../domain/site/snapshot.ts'

/** With Drizzle, because every mail reads it. */
export function readBrand(req: PayloadRequest): Promise<Brand> {
  const { name, tagline, supportEmail, foundingYear } = brand
  return onlyRow(database(req).select({ name, tagline, supportEmail, foundingYear }).from(brand))
}
