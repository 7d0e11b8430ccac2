'use client'

import { useDocumentEvents } from '@payloadcms/ui'
import { useEffect, useState, type ReactNode } from 'react'
import type { Publication } from '../../domain/publication.ts'

const ASK_EVERY_MS = { publishing: 700, otherwise: 3000 }

async function fetchPublication(signal: AbortSignal): Promise<Publication | null> {
  const response = await fetch('/api/publication', { signal })
  return response.ok ? ((await response.json()) as Publication) : null
}

function describe(publication: Publication): string {
  if (publication.state === 'publishing') return 'Publishing…'
  if (publication.state === 'live') return 'Site is live'
  return `Publishing failed, because ${publication.reason}. Visitors see the last good version, and the shop will try again.`
}

/** In the header of every CMS screen: whether visitors see the latest published changes yet. */
export function PublicationStatus(): ReactNode {
  const [publication, setPublication] = useState<Publication | null>(null)
  const { mostRecentUpdate } = useDocumentEvents()

  useEffect(() => {
    const leaving = new AbortController()
    let timer: ReturnType<typeof setTimeout>
    async function ask(): Promise<void> {
      const answer = document.hidden
        ? null
        : await fetchPublication(leaving.signal).catch(() => null)
      if (leaving.signal.aborted) return
      setPublication(answer)
      const wait = ASK_EVERY_MS[answer?.state === 'publishing' ? 'publishing' : 'otherwise']
      timer = setTimeout(() => void ask(), wait)
    }
    void ask()
    return () => {
      leaving.abort()
      clearTimeout(timer)
    }
  }, [mostRecentUpdate])

  return (
    <p role="status" className="publication" data-state={publication?.state}>
      {publication && describe(publication)}
    </p>
  )
}
