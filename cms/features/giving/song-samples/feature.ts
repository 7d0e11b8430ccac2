import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { makeSample } from './make-sample.ts'

export const songSamplesFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'post',
      path: '/orders/:id/sample',
      access: admins,
      body: z.object({ mood: z.string('Mood is required'), title: z.nullish(z.string()) }),
      handle: async ({ req, body }) => ({ doc: await makeSample(req, routeId(req), body) }),
    }),
  ],
}
