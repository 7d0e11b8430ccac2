import type { PayloadRequest } from 'payload'
import type { ShopSetting } from '../../../payload-types.ts'

export function readShopSettings(req: PayloadRequest): Promise<ShopSetting> {
  return req.payload.findGlobal({ slug: 'shop-settings', req })
}
