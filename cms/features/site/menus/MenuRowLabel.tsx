'use client'

import { useRowLabel } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** A row says what it is, in place of "Link 03". */
export function MenuRowLabel(): ReactNode {
  const { data } = useRowLabel<{ label?: string; heading?: string } | undefined>()
  return <span className="row-label">{data?.label || data?.heading || 'New'}</span>
}
