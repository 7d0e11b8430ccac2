import type { PayloadRequest } from 'payload'

const CODE = 'FIRSTSONG'

export async function addDiscount(req: PayloadRequest): Promise<void> {
  const data = { code: CODE, percentOff: 15, firstOrderOnly: true }
  await req.payload.create({ collection: 'discounts', data, req })
}

/** The README names it, so it must not be left in a shop that takes real money. */
export async function removeDiscount(req: PayloadRequest): Promise<void> {
  await req.payload.delete({ collection: 'discounts', where: { code: { equals: CODE } }, req })
}
