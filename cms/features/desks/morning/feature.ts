import { admins, staff, supportDesk } from '../../../access/rules.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageQuery } from '../../../http/paging.ts'
import { Refusal } from '../../../http/refusal.ts'
import { ORDER_LISTS } from './order-lists.ts'
import { readCapacity } from './read-capacity.ts'
import { mayOpen, readList } from './read-list.ts'
import { readMorning } from './read-morning.ts'

/** What waits for staff, on the first page of the CMS. */
export const morningFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/capacity',
      access: admins,
      handle: ({ req }) => readCapacity(req),
    }),
    endpoint({
      method: 'get',
      path: '/morning',
      access: staff,
      handle: ({ req }) => readMorning(req),
    }),
    endpoint({
      method: 'get',
      path: '/morning/:list',
      access: supportDesk,
      query: pageQuery,
      handle({ req, query }) {
        const [, list] =
          Object.entries(ORDER_LISTS).find(([key]) => key === req.routeParams?.list) ?? []
        if (!list) throw new Refusal(404, 'There is no such list.')
        if (!mayOpen(req, list)) throw new Refusal(403, 'Access denied')
        return readList(req, list, query.page)
      },
    }),
  ],
}
