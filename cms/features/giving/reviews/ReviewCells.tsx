'use client'

import type { ReactNode } from 'react'
import { REVIEW_STATUS_LABELS } from '../../../domain/site/review.ts'
import type { Review } from '../../../payload-types.ts'
import { DecisionButtons } from './DecisionButtons.tsx'

const TONES = { waiting: 'waiting', approved: 'good', rejected: 'quiet' }

/** In full, since nobody should approve what they have read half of. */
export function CommentCell({ rowData }: { rowData: Review }): ReactNode {
  return <p className="whole-text">{rowData.comment}</p>
}

export function DecisionCell({ rowData }: { rowData: Review }): ReactNode {
  const status = rowData.status ?? 'waiting'
  return (
    <div className="button-row">
      <span className="state" data-tone={TONES[status]}>
        {REVIEW_STATUS_LABELS[status]}
      </span>
      <DecisionButtons current={status} query={() => `?where[id][equals]=${rowData.id}`} />
    </div>
  )
}
