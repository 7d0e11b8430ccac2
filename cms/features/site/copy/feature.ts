import * as z from 'zod/mini'
import { editors } from '../../../access/rules.ts'
import { dayWanted, orderByName } from '../../../domain/site/order-by.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { readReferences, referenceFiller } from './read-references.ts'

const BAD_DAY = 'The day must be a date such as 2027-02-14'
const daySchema = z
  .string(BAD_DAY)
  .check(z.refine((day) => dayWanted(orderByName(day)) === day, BAD_DAY))

export const copyFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/copy-references',
      access: editors,
      query: z.object({ day: z.optional(daySchema) }),
      async handle({ req, query: { day } }) {
        if (!day) return Object.fromEntries(await readReferences(req))
        const name = orderByName(day)
        return { [name]: (await referenceFiller(req))(`{{${name}}}`) }
      },
    }),
  ],
}
