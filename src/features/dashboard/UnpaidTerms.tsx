import { type ReactElement, useEffect, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CatalogueOnSale } from '../../../cms/domain/catalogue/catalogue.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { promisedDate } from '../../../cms/domain/orders/promised-date.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { TaxNote } from '../orders/TaxNote.tsx'

/** What Pay Now would promise: the date, for how long that is sure, and any tax on top. */
export function UnpaidTerms({ order }: { order: CustomerOrder }): ReactElement {
  const { data: catalogue } = useQuery<CatalogueOnSale>('/api/catalogue')
  const [now, setNow] = useState(Date.now)
  const heldUntil = order.heldUntil ? Date.parse(order.heldUntil) : 0
  useEffect(() => {
    if (!heldUntil) return
    const timer = setTimeout(() => setNow(heldUntil), heldUntil - Date.now())
    return () => clearTimeout(timer)
  }, [heldUntil])

  const clock = new Date(heldUntil).toLocaleTimeString('en-US', { timeStyle: 'short' })
  const day = formatDay(promisedDate(order), order.timeZone)
  return (
    <div className="grid gap-1">
      <p className="text-sm text-muted">
        {heldUntil > now
          ? `Pay now and it is ready by ${day}. We hold your place until ${clock}.`
          : `Pay now and it should be ready by ${day}. No place is held for you, so we check that date first.`}
      </p>
      {catalogue && <TaxNote tax={catalogue.tax} className="" />}
    </div>
  )
}
