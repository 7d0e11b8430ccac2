import { admins } from '../../../access/rules.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { saveOpen } from '../../platform/shop-settings/is-open.ts'
import { openForOrders } from './open-for-orders.ts'
import { readOpening } from './read-opening.ts'

/** The checklist of a new shop, which takes no real money until an admin opens it. */
export const openingFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/opening',
      access: admins,
      handle: ({ req }) => readOpening(req),
    }),
    endpoint({
      method: 'post',
      path: '/opening',
      access: admins,
      handle: ({ req }) => openForOrders(req),
    }),
  ],
  addStarterContent: (req) => saveOpen(req, false),
}
