import type { ReactElement } from 'react'
import type { CustomerOrderPage } from '../../../cms/domain/desks/customer-order.ts'

export function Counts({ counts }: { counts?: CustomerOrderPage['counts'] }): ReactElement {
  const figures = {
    'Total Orders': counts?.total,
    'In Progress': counts?.inProgress,
    Completed: counts?.completed,
  }
  return (
    <dl className="grid grid-cols-3 divide-x border-y py-4">
      {Object.entries(figures).map(([name, count]) => (
        <div key={name} className="flex flex-col-reverse justify-end text-center">
          <dt className="text-sm text-muted">{name}</dt>
          <dd className="font-display text-3xl sm:text-4xl">
            {count?.toLocaleString('en-US') ?? '–'}
          </dd>
        </div>
      ))}
    </dl>
  )
}
