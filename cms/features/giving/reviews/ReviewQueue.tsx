'use client'

import { useListQuery, useSelection } from '@payloadcms/ui'
import type { Where } from 'payload'
import type { ReactNode } from 'react'
import { REVIEW_STATUS_LABELS } from '../../../domain/site/review.ts'
import { DecisionButtons } from './DecisionButtons.tsx'

const TABS = [['', 'All'], ...Object.entries(REVIEW_STATUS_LABELS)] as const

/** Payload's "select all" keeps the list's filter but forgets its search. */
function searched(text?: string): Where | undefined {
  return text ? { or: [{ customerName: { like: text } }, { comment: { like: text } }] } : undefined
}

/** Above the list: a tab for each decision, and buttons for the ticked reviews. */
export function ReviewQueue(): ReactNode {
  const { query, refineListData } = useListQuery()
  const { count, getQueryParams, toggleAll } = useSelection()
  const filter = JSON.stringify(query.where ?? {})
  const shown = /"status":\{"equals":"(\w+)"/.exec(filter)?.[1] ?? ''

  function show(status: string): void {
    const where: Where = status ? { or: [{ and: [{ status: { equals: status } }] }] } : {}
    void refineListData({ where, page: 1 })
  }

  return (
    <div className="review-queue">
      <div className="button-row" role="group" aria-label="Show reviews">
        {TABS.map(([status, label]) => (
          <button
            key={status}
            type="button"
            className="queue-tab"
            aria-pressed={status === shown}
            onClick={() => show(status)}
          >
            {label}
          </button>
        ))}
      </div>
      {count > 0 && (
        <div className="button-row">
          <DecisionButtons
            suffix=" selected"
            query={() => getQueryParams(searched(query.search))}
            onDone={() => toggleAll(false)}
          />
        </div>
      )}
    </div>
  )
}
