'use client'

import { useAuth, useDocumentEvents } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import type { Publication } from '../../../domain/site/publication.ts'
import type { User } from '../../../payload-types.ts'

const POLL_EVERY_MS = { publishing: 700, otherwise: 3000 }

function describe(publication: Publication): string {
  if (publication.state === 'publishing') return 'Publishing…'
  if (publication.state === 'live') return 'Site is live'
  return `Publishing failed, because ${publication.reason}. Visitors see the last good version, and the shop will try again.`
}

/** In the header of every CMS screen: whether visitors see the latest published changes yet. */
export function PublicationStatus(): ReactNode {
  const publishes = useAuth<User>().user?.role !== 'support'
  const { data, error, reload } = useQuery<Publication>(publishes ? '/api/publication' : null)
  const publication = error ? undefined : data
  const { mostRecentUpdate } = useDocumentEvents()
  useEffect(() => {
    if (mostRecentUpdate) reload()
  }, [mostRecentUpdate, reload])
  // Counted from each response, so that a slow one is never overtaken by the next request.
  useEffect(() => {
    if (!data && !error) return
    const wait = POLL_EVERY_MS[data?.state === 'publishing' ? 'publishing' : 'otherwise']
    const timer = setTimeout(() => document.hidden || reload(), wait)
    return () => clearTimeout(timer)
  }, [data, error, reload])

  return (
    <p role="status" className="publication" data-state={publication?.state}>
      {publication && describe(publication)}
    </p>
  )
}
