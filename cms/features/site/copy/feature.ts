import { staff } from '../../../access/rules.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { readReferences } from './read-references.ts'

export const copyFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/copy-references',
      access: staff,
      handle: async ({ req }) => Object.fromEntries(await readReferences(req)),
    }),
  ],
}
