import type { PayloadRequest } from 'payload'
import type { OpeningStep } from '../../../domain/desks/opening.ts'
import { currencyFacts } from '../../../domain/values/currencies.ts'
import { readTaxStatus } from '../../payments/tax/read-tax-status.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { readTaxMode } from '../../site/catalogue/read-tax.ts'

async function currencyStep(req: PayloadRequest): Promise<OpeningStep> {
  const { name } = currencyFacts(await readCurrency(req))
  return {
    key: 'currency',
    label: 'Currency',
    required: false,
    done: true,
    isChoice: true,
    note: `Prices are in ${name}. Make sure of that now: after the first real payment it cannot be changed.`,
    action: { label: 'Choose the currency', href: '/cms/globals/shop-settings' },
  }
}

async function taxStep(req: PayloadRequest): Promise<OpeningStep> {
  const step = {
    key: 'tax',
    label: 'Tax',
    isChoice: true,
    action: { label: 'Set up tax', href: '/cms/globals/tax-settings' },
  }
  if ((await readTaxMode(req)) === 'off') {
    const note = 'The shop collects no tax. If you must charge sales tax or VAT, switch it on.'
    return { ...step, required: false, done: true, note }
  }
  const { state, note } = await readTaxStatus(req)
  // Without a registration customers can still pay, and one may be on its way.
  return { ...step, required: state !== 'no-registration', done: state === 'ready', note }
}

/** What customers are charged in, and on top. This may call Stripe, so keep it out of a transaction. */
export function moneySteps(req: PayloadRequest): Promise<OpeningStep[]> {
  return Promise.all([currencyStep(req), taxStep(req)])
}
