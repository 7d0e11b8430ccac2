import { eq } from '@payloadcms/db-postgres/drizzle'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { orders } from '../../../db-schema.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { lockOrders } from '../../orders/record/order-store.ts'
import { makeSample } from './make-sample.ts'
import { removeSample } from './sample-consent.ts'

export const songSamplesFeature: Feature = {
  personalData: {
    async erase(req, user) {
      for (const order of await lockOrders(req, eq(orders.user, user.id)))
        await removeSample(req, order)
    },
  },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/orders/:id/sample',
      access: admins,
      body: z.object({
        mood: z.string('Mood is required'),
        title: z.nullish(z.string()),
        seen: seenSchema,
      }),
      handle: async ({ req, body }) => ({ doc: await makeSample(req, routeId(req), body) }),
    }),
  ],
}
