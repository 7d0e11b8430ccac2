import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'

/** The zone in which every screen, mail and paper tells the customer this order's days. */
export async function timeZoneOf(req: PayloadRequest, order: Order): Promise<string> {
  return order.timeZone ?? (await shopTimeZone(req)) ?? 'UTC'
}
