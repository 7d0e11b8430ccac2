'use client'

import { Button, useDocumentInfo, useLivePreviewContext } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** Stands in for Payload's unlabelled preview icon: it leads to the published page. */
export function ViewOnSite(): ReactNode {
  const { previewURL } = useLivePreviewContext()
  const { hasPublishedDoc, docConfig } = useDocumentInfo()
  if (!previewURL || (docConfig?.versions && !hasPublishedDoc)) return null
  return (
    <Button el="anchor" url={previewURL} newTab buttonStyle="secondary" size="medium">
      View on site
    </Button>
  )
}
