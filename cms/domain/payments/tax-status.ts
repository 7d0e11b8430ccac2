import type { TaxMode } from '../catalogue/tax.ts'

/** The response of `GET /api/tax`: what Stripe says today, whether or not tax is switched on. */
export interface TaxStatus {
  mode: TaxMode
  /** `no-registration` still sells, without any tax. The others but `ready` stop sales. */
  state: 'ready' | 'no-registration' | 'not-set-up' | 'unknown-code' | 'no-answer'
  /** What was found and what to do about it, for the CMS, the checklist and `doctor` alike. */
  note: string
}
