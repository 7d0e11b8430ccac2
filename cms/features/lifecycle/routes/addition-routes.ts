import * as z from 'zod/mini'
import { admins, loggedIn } from '../../../access/rules.ts'
import { additionRequestSchema } from '../../../domain/making/addition-request.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { CHECKOUT_LIMIT } from '../../payments/checkout/limits.ts'
import { readOffers, sendAdditionsLink } from '../additions/offer-additions.ts'
import { openAddition } from '../additions/open-addition.ts'

/** One more payment for an order that is paid. */
export const additionRoutes = [
  endpoint({
    method: 'get',
    path: '/orders/:id/additions',
    access: loggedIn,
    async handle({ req }) {
      const order = await readOrder(req, routeId(req))
      actorFor(req, order)
      return readOffers(req, order)
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/additions',
    access: loggedIn,
    rateLimit: CHECKOUT_LIMIT,
    body: additionRequestSchema,
    async handle({ req, body }) {
      const order = await readOrder(req, routeId(req))
      actorFor(req, order)
      return openAddition(req, order.id, body)
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/additions/link',
    access: admins,
    body: z.object({ message: z.nullish(labelledText('The message', 1000)) }),
    async handle({ req, body }) {
      await sendAdditionsLink(req, routeId(req), body.message)
      return { success: true }
    },
  }),
]
