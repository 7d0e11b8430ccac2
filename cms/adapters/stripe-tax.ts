import { callStripe, isRefusedByStripe, type Stripe, type StripeFailure } from './stripe.ts'

/** How one line is taxed. A line without this is not looked at by Stripe Tax. */
export interface LineTax {
  code: string
  included: boolean
}

export interface TaxSetup {
  /** False while Stripe lacks the business's address. It then refuses every session with tax. */
  active: boolean
  /** Where tax is collected today. Buyers elsewhere pay none, and Stripe reports no error. */
  registrations: { country: string; state: string | null }[]
}

/** Staff are waiting for the answer, so Stripe gets one short try. */
const BRIEFLY = { timeout: 4000, maxNetworkRetries: 0 }

export function taxBehaviorOf({ included }: LineTax): 'inclusive' | 'exclusive' {
  return included ? 'inclusive' : 'exclusive'
}

function toPlace(registration: Stripe.Tax.Registration): TaxSetup['registrations'][number] {
  return { country: registration.country, state: registration.country_options.us?.state ?? null }
}

export async function readTaxSetup(): Promise<TaxSetup> {
  const [{ status }, registrations] = await Promise.all([
    callStripe((api) => api.tax.settings.retrieve({}, BRIEFLY)),
    callStripe((api) =>
      api.tax.registrations
        .list({ status: 'active', limit: 100 }, BRIEFLY)
        .autoPagingToArray({ limit: 1000 }),
    ),
  ])
  return { active: status === 'active', registrations: registrations.map(toPlace) }
}

/** What Stripe calls a tax code, or null if it has no such code. */
export async function nameTaxCode(code: string): Promise<string | null> {
  try {
    return (await callStripe((api) => api.taxCodes.retrieve(code, {}, BRIEFLY))).name
  } catch (error) {
    if (isRefusedByStripe(error)) return null
    throw error
  }
}

/** Stripe gives some of these refusals no code, so its words count too. */
export function isAboutTax({ refused, code, param, message }: StripeFailure): boolean {
  return refused && /(?<![a-z])tax(es)?(?![a-z])/i.test([code, param, message].join(' '))
}
