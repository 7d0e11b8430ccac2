import type { PayloadRequest } from 'payload'
import type { TaxMode } from '../../../domain/catalogue/tax.ts'
import { Refusal } from '../../../http/refusal.ts'
import { resolveProblems } from '../problems/report-problem.ts'
import { readTaxStatus } from './read-tax-status.ts'

/** Stripe is asked before the transaction begins, which no hook of Payload's could do. */
export async function saveTaxSettings(req: PayloadRequest, mode: TaxMode): Promise<object> {
  const status = mode === 'off' ? undefined : await readTaxStatus(req)
  if (status && status.state !== 'ready' && status.state !== 'no-registration') {
    const httpStatus = status.state === 'no-answer' ? 503 : 409
    throw new Refusal(httpStatus, `Nothing was changed. ${status.note}`, { code: 'tax_not_ready' })
  }
  const result = await req.payload.updateGlobal({
    slug: 'tax-settings',
    data: { mode },
    overrideAccess: false,
    req,
  })
  await resolveProblems(req, 'stripe-tax')
  const warning = status?.state === 'no-registration' && `Saved, but take note. ${status.note}`
  return { result, message: warning || req.t('general:updatedSuccessfully') }
}
