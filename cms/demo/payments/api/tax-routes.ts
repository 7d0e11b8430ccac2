import * as z from 'zod'
import { newRecord } from '../records.ts'
import { Refusal } from '../refusal.ts'
import { KNOWN_TAX_CODES, taxSettings } from '../tax.ts'
import { paging } from './parameters.ts'
import { listOf, route, type Route } from './route.ts'

export const taxRoutes: Route[] = [
  route('GET /v1/tax/settings', {}, ({ store }) => taxSettings(store)),
  route(
    'GET /v1/tax/registrations',
    { ...paging, status: z.enum(['active', 'all', 'expired', 'scheduled']).default('all') },
    ({ store }, { status, ...page }) =>
      listOf(store.all('tax.registration'), page, status === 'all' ? {} : { status }),
  ),
  route('GET /v1/tax_codes/:id', {}, (_account, _given, id) => {
    const name = KNOWN_TAX_CODES[id]
    if (name) return { ...newRecord('tax_code', 'txcd'), id, name }
    throw new Refusal(`No such tax code: '${id}'`, { status: 404, code: 'resource_missing' })
  }),
]
