import type { PayloadRequest } from 'payload'
import { readGlobal } from '../../../adapters/flat-rows.ts'
import type { Brand } from '../../../domain/site/snapshot.ts'

export async function readBrand(req: PayloadRequest): Promise<Brand> {
  const { name, tagline, supportEmail, foundingYear } = await readGlobal(req, 'brand')
  return { name, tagline, supportEmail, foundingYear }
}
