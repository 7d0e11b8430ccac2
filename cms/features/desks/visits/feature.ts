import { admins } from '../../../access/rules.ts'
import { settings } from '../../../adapters/settings.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { liveSite } from '../../site/counting/live-site.ts'
import { readReport } from './read-report.ts'
import { reportQuery } from './report-query.ts'

/** Where visitors come from, where they leave, and what they buy. */
export const visitsFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/visits',
      access: admins,
      query: reportQuery,
      handle: ({ req, query }) => readReport(req, query),
    }),
    endpoint({
      method: 'get',
      path: '/visits/pages',
      access: admins,
      handle: () =>
        Promise.resolve({
          shopUrl: settings().shopUrl,
          pages: [...liveSite().pages].map(([path, name]) => ({ path, name })),
        }),
    }),
  ],
}
