'use client'

import { Banner, useForm, useFormProcessing, useFormSubmitted } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import type { TaxStatus } from '../../../domain/payments/tax-status.ts'
import { LoadFailed } from '../../platform/cms-look/LoadFailed.tsx'
import './tax.css'

/** It asks again after each save, and when staff come back from Stripe's dashboard in another tab. */
export function TaxPanel(): ReactNode {
  const isSaving = useFormProcessing()
  const { data, failed, reload } = useQuery<TaxStatus>(isSaving ? null : '/api/tax')
  const wasRefused = useFormSubmitted() && !isSaving
  const { setModified } = useForm()
  // Payload disables Save after a refusal, but here the same choice passes once Stripe is set up.
  useEffect(() => {
    if (wasRefused) setModified(true)
  }, [wasRefused, setModified])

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
