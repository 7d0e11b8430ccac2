'use client'

import { SelectField, useDocumentInfo, useFormFields } from '@payloadcms/ui'
import type { SelectFieldClientProps } from 'payload'
import { type ReactNode, useEffect } from 'react'
import { formatMoney } from '../../../domain/values/money.ts'
import { adoptCurrency } from '../../../domain/values/shop-currency.ts'
import type { ShopSetting } from '../../../payload-types.ts'

const EXAMPLE = 4999

/** Says what a change will do before it is saved, or why there can be none. */
export function CurrencyField({ field, path, readOnly }: SelectFieldClientProps): ReactNode {
  const { currency, currencyIsFixed } = (useDocumentInfo().data ?? {}) as Partial<ShopSetting>
  const chosen = useFormFields(([fields]) => fields[path]?.value as string | undefined)
  // The CMS goes on to its other screens without loading the page again.
  useEffect(() => currency && adoptCurrency(currency), [currency])

  const description = currencyIsFixed
    ? 'The shop has taken real payments in this currency, so it can no longer change.'
    : 'For every price, receipt and payout. The first real payment fixes it for good; test payments do not.'
  return (
    <>
      <SelectField
        field={{ ...field, admin: { ...field.admin, description } as typeof field.admin }}
        path={path}
        readOnly={readOnly || Boolean(currencyIsFixed)}
      />
      {chosen && chosen !== currency && (
        <div className="field-type">
          <p className="workload-warning" role="status">
            {`Prices are not converted: ${formatMoney(EXAMPLE, currency)} becomes ${formatMoney(EXAMPLE, chosen)}. Payment pages that are open will close. Earlier test orders still show and refund in their own currency, and are left out of revenue, exports and artists' balances. A statement lists them apart.`}
          </p>
        </div>
      )}
    </>
  )
}
