import { editors } from '../../../access/rules.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { contentVersion, readPublication } from './content-version.ts'
import { republishJob } from './republish-at.ts'
import { reorderEndpoint } from './reorder.ts'

export const publishingFeature: Feature = {
  tables: { content_version: contentVersion },
  jobs: [republishJob],
  endpoints: [
    reorderEndpoint,
    endpoint({
      method: 'get',
      path: '/publication',
      access: editors,
      handle: ({ req }) => readPublication(req.payload),
    }),
  ],
}
