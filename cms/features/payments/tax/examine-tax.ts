import { nameTaxCode, readTaxSetup, type TaxSetup } from '../../../adapters/stripe-tax.ts'
import { StripeFailure } from '../../../adapters/stripe.ts'
import { TAX_CODE_LABELS } from '../../../domain/catalogue/tax-codes.ts'
import type { TaxStatus } from '../../../domain/payments/tax-status.ts'

type Finding = Omit<TaxStatus, 'mode'>

/** A package or an add-on that is on sale. */
export interface TaxedProduct {
  name: string
  taxCode: string | null
}

const list = (names: string[]): string => new Intl.ListFormat('en').format(names)

function nameOf({ country, state }: TaxSetup['registrations'][number]): string {
  const name = new Intl.DisplayNames('en', { type: 'region' }).of(country) ?? country
  return state ? `${name} (${state})` : name
}

async function withUnknownCodes(products: TaxedProduct[]): Promise<string[]> {
  const found: string[] = []
  for (const { name, taxCode } of products) {
    const isTyped = taxCode && !(taxCode in TAX_CODE_LABELS)
    if (isTyped && !(await nameTaxCode(taxCode))) found.push(`“${name}” (${taxCode})`)
  }
  return found
}

async function askStripe(products: TaxedProduct[]): Promise<Finding> {
  const { active, registrations } = await readTaxSetup()
  if (!active) {
    const note =
      'Stripe Tax is not set up, so with tax on nobody can pay. In Stripe’s dashboard, open Tax and give your head office’s address.'
    return { state: 'not-set-up', note }
  }
  const unknown = await withUnknownCodes(products)
  if (unknown.length > 0) {
    const note = `Stripe does not know the tax code of ${list(unknown)}, so with tax on nobody can pay for that. Change what it is taxed as.`
    return { state: 'unknown-code', note }
  }
  if (registrations.length === 0) {
    const note =
      'Stripe Tax has no registration, so it charges no tax to anyone. In Stripe’s dashboard, open Tax and add one for each place where you must collect. Those made in test mode do not carry over.'
    return { state: 'no-registration', note }
  }
  const places = [...new Set(registrations.map(nameOf))].sort()
  const note = `Stripe Tax is set up, with registrations for ${list(places)}. Buyers elsewhere pay no tax.`
  return { state: 'ready', note }
}

/** Whether Stripe could collect tax on these products. Keep it out of a transaction. */
export async function examineTax(products: TaxedProduct[]): Promise<Finding> {
  try {
    return await askStripe(products)
  } catch (error) {
    if (!(error instanceof StripeFailure)) throw error
    const note = error.keyFault
      ? 'Stripe does not let the shop’s key read its tax settings. Under API keys in Stripe’s dashboard, see that the key still works and may read Tax Settings and Registrations.'
      : 'Stripe could not be asked about tax just now. Try again in a minute.'
    return { state: 'no-answer', note }
  }
}
