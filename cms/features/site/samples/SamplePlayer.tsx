'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export function SamplePlayer(): ReactNode {
  const url: unknown = useDocumentInfo().data?.url
  if (typeof url !== 'string') return null
  return <audio className="sample-player" controls preload="metadata" src={url} />
}
