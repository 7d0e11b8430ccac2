import type { ReactNode } from 'react'
import type { Artist } from '../../../payload-types.ts'

export function AvailabilityCell({ rowData }: { rowData: Artist }): ReactNode {
  if (rowData.awaitsTerms)
    return (
      <span className="state" data-tone="waiting">
        Terms not accepted
      </span>
    )
  if (!rowData.onSite) return <span className="state">Not on the site</span>
  return (
    <span className="state" data-tone={rowData.availability ? 'good' : 'quiet'}>
      {rowData.availability ? 'Taking orders' : 'Unavailable'}
    </span>
  )
}

export function RatingCell({ rowData: { rating, reviewCount } }: { rowData: Artist }): ReactNode {
  return rating ? `${rating.toFixed(1)} from ${reviewCount}` : 'New'
}
