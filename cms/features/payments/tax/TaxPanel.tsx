'use client'

import { Banner } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import type { TaxStatus } from '../../../domain/payments/tax-status.ts'
import { LoadFailed } from '../../platform/cms-look/LoadFailed.tsx'

/** It asks again when staff come back from Stripe's dashboard in another tab. */
export function TaxPanel(): ReactNode {
  const { data, failed, reload } = useQuery<TaxStatus>('/api/tax')
  if (failed) return <LoadFailed what="what Stripe says" onRetry={reload} />
  const isTrouble = data && data.state !== 'ready' && data.mode !== 'off'
  return (
    <section className="field-type" aria-label="What Stripe says" aria-live="polite">
      <Banner type={isTrouble ? 'error' : data?.state === 'ready' ? 'success' : 'default'}>
        {data?.note ?? 'Asking Stripe…'}
      </Banner>
    </section>
  )
}
