import { Activity, FileX, KeyRound, ShieldAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import type { SecurityMetrics } from '../../../cms/domain/desks/security-report.ts'

export function SummaryCards({ metrics }: { metrics: SecurityMetrics }): ReactElement {
  const events = Object.values(metrics.securityEvents).reduce((sum, count) => sum + count, 0)
  const cards = [
    ['Failed Logins', metrics.failedLogins, 'Authentication failures', KeyRound],
    ['Critical Fraud', metrics.fraudScores.critical, 'High-risk transactions blocked', ShieldAlert],
    ['Security Events', events, 'Total incidents', Activity],
    ['Rejected Files', metrics.fileUploads.rejected, 'Invalid file uploads blocked', FileX],
  ] as const
  return (
    <ul aria-label="Summary" className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-4">
      {cards.map(([title, count, meaning, Icon]) => (
        <li key={title} className="card">
          <h2 className="flex justify-between gap-2 font-sans text-sm font-semibold">
            {title}
            <Icon aria-hidden className="size-5 flex-none text-brass-deep max-sm:hidden" />
          </h2>
          <p className="title-lg mt-2">{count.toLocaleString('en-US')}</p>
          <p className="mt-1 text-sm leading-snug text-muted">{meaning}</p>
        </li>
      ))}
    </ul>
  )
}
