import type { PayloadRequest } from 'payload'
import type { Brand } from '../../../domain/site/snapshot.ts'

export async function readBrand(req: PayloadRequest): Promise<Brand> {
  const { name, tagline, supportEmail, foundingYear } = await req.payload.findGlobal({
    slug: 'brand',
    req,
  })
  return { name, tagline, supportEmail, foundingYear }
}
