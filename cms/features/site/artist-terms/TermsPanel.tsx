'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import type { TermsStanding } from '../../../domain/artists/artist-terms.ts'

function describe({ state, version, acceptedVersion }: TermsStanding): string {
  if (state === 'accepted') return `They have accepted the newest, version ${version}.`
  if (state === 'required')
    return 'They cannot be chosen, matched or assigned until they accept the terms in their studio.'
  const before = acceptedVersion ? `They have accepted version ${acceptedVersion}. ` : ''
  return `${before}Their studio asks them to accept version ${version}. This holds back no orders.`
}

export function TermsPanel(): ReactNode {
  const { id } = useDocumentInfo()
  const { data, failed } = useQuery<TermsStanding>(id ? `/api/artists/${id}/terms` : null)
  if (!id) return null
  return (
    <section className="side-panel" aria-label="Artist terms">
      <h4>Artist terms</h4>
      {data?.state === 'required' && (
        <span className="state" data-tone="waiting">
          Not accepted yet
        </span>
      )}
      {failed ? (
        <p role="alert">This did not load. Please reload the page.</p>
      ) : (
        <p>{data ? describe(data) : 'Loading...'}</p>
      )}
    </section>
  )
}
