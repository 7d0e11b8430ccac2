import type { Feature } from '../../../http/feature.ts'
import { audited } from '../../platform/audit/audited.ts'
import { checkCode } from './check-code.ts'
import { Discounts } from './discounts.ts'

export const discountsFeature: Feature = {
  collections: [audited(Discounts, ({ code }) => `Discount code ${code}`)],
  endpoints: [checkCode],
}
