import type { ReactElement } from 'react'
import { riskWarning } from '../../../cms/domain/artists/explain-rate.ts'
import type { StudioDesk } from '../../../cms/domain/desks/studio.ts'

export function AtRisk({ desk: { queue, workload } }: { desk: StudioDesk }): ReactElement | null {
  const orders = queue.filter(({ id }) => workload.atRisk.includes(id))
  if (orders.length === 0) return null
  return (
    <div role="status" className="notice notice-warning">
      <p>
        {riskWarning(orders.length)} Finish early, or decline or hand back in good time. The shop
        sees this too.
      </p>
      <ul className="flex flex-wrap gap-x-4">
        {orders.map(({ id, recipientName }) => (
          <li key={id}>
            <a href={`/studio?order=${id}`} className="link inline-flex min-h-11 items-center">
              <bdi className="wrap-anywhere">{recipientName}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </div>
  )
}
