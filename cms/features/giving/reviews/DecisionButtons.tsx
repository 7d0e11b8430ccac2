'use client'

import { Button, toast, useDocumentEvents, useRouteCache } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http } from '../../../browser/http.ts'
import type { ReviewStatus } from '../../../domain/site/review.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

interface Props {
  /** The query string that picks the reviews. */
  query: () => string
  /** Completes the buttons' names: "Approve selected". */
  suffix?: string
  current?: ReviewStatus | null
  onDone?: () => void
}

const DECISIONS = [
  { status: 'approved', label: 'Approve', style: 'primary' },
  { status: 'rejected', label: 'Reject', style: 'secondary' },
] as const

export function DecisionButtons({ query, suffix = '', current, onDone }: Props): ReactNode {
  const [busy, setBusy] = useState(false)
  const { clearRouteCache } = useRouteCache()
  const { reportUpdate } = useDocumentEvents()

  async function decide(status: ReviewStatus): Promise<void> {
    setBusy(true)
    const decided = await http
      .patch<{ docs: unknown[] }>(`/api/reviews${query()}&depth=0`, { status })
      .catch(toastFailure)
    setBusy(false)
    if (!decided) return

    const count = decided.docs.length
    toast.success(count === 1 ? `Review ${status}.` : `${count} reviews ${status}.`)
    reportUpdate({
      entitySlug: 'reviews',
      operation: 'update',
      updatedAt: new Date().toISOString(),
    })
    onDone?.()
    clearRouteCache()
  }

  return DECISIONS.filter(({ status }) => status !== current).map(({ status, label, style }) => (
    <Button
      key={status}
      buttonStyle={current === 'rejected' ? 'secondary' : style}
      size="small"
      margin={false}
      disabled={busy}
      onClick={() => void decide(status)}
    >
      {label + suffix}
    </Button>
  ))
}
