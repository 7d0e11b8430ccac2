'use client'

import { Button, toast, useDocumentEvents, useRouteCache } from '@payloadcms/ui'
import { useState, type ReactNode } from 'react'
import type { ReviewStatus } from '../../domain/review.ts'
import { patch } from '../cms-look/patch.ts'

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
    const answer = await patch<{ docs: unknown[] }>(`/api/reviews${query()}&depth=0`, { status })
    setBusy(false)
    if (!answer) return
    const count = answer.docs.length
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
