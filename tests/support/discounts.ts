import { randomBytes } from 'node:crypto'
import { type Client, must } from './client.ts'

export function newCode() {
  return `TEST-${randomBytes(5).toString('hex').toUpperCase()}`
}

/** A code of the test's own: 20% off, unless `fields` has an amount or another percentage. */
export async function newDiscount(owner: Client, fields: Record<string, unknown> = {}) {
  const size = fields.amountOff ? {} : { percentOff: 20 }
  const { doc } = await must(owner.post('/api/discounts', { code: newCode(), ...size, ...fields }))
  const path = `/api/discounts/${doc.id}`
  return { ...doc, path, uses: async () => (await must(owner.get(path))).uses }
}

/** Only for a shop of the test's own: see `startLiveShop`. */
export function switchCurrency(owner: Client, currency: string) {
  return must(owner.post('/api/globals/shop-settings', { currency }))
}
