import type { Feature } from '../../../http/feature.ts'
import { accountEndpoints } from './endpoints.ts'
import { accountLinks } from './links.ts'
import { Users } from './users.ts'

export const accountsFeature: Feature = {
  collections: [Users],
  tables: { account_links: accountLinks },
  endpoints: accountEndpoints,
}
