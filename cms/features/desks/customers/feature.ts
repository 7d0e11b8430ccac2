import * as z from 'zod/mini'
import { supportDesk } from '../../../access/rules.ts'
import { ENTRY_KINDS } from '../../../domain/desks/customer-page.ts'
import { orderSearchSchema } from '../../../domain/desks/order-search.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { findCustomers } from './find-customers.ts'
import { readContactSheet } from './read-contact-sheet.ts'
import { readCustomerPage } from './read-customer-page.ts'

/** What admins and support see of one person. */
export const customersFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/customers',
      access: supportDesk,
      query: z.object({ search: orderSearchSchema.shape.search }),
      handle: ({ req, query }) => findCustomers(req, query.search),
    }),
    endpoint({
      method: 'get',
      path: '/customers/:id',
      access: supportDesk,
      query: z.extend(pageQuery, { kind: z.optional(z.enum(ENTRY_KINDS)) }),
      handle: ({ req, query }) => readCustomerPage(req, routeId(req), query),
    }),
    endpoint({
      method: 'get',
      path: '/contact-messages/:id/sheet',
      access: supportDesk,
      handle: ({ req }) => readContactSheet(req, routeId(req)),
    }),
  ],
}
