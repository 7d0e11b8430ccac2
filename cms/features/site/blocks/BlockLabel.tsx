'use client'

import { Pill, useRowLabel } from '@payloadcms/ui'
import type { ReactNode } from 'react'

interface Row {
  heading?: string
  caption?: string
  hidden?: boolean
}

/** Tells a folded section from others of its kind, and shows that one is hidden. */
export function BlockLabel({ kind }: { kind: string }): ReactNode {
  const { data } = useRowLabel<Row | undefined>()
  return (
    <span className="block-label">
      <b>{kind}</b>
      {data?.hidden && <Pill size="small">Hidden</Pill>}
      <span>{data?.heading || data?.caption}</span>
    </span>
  )
}
