'use client'

import type { ReactNode } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import { ReferenceButtons } from '../../platform/cms-look/ReferenceButtons.tsx'
import { OrderByReference } from './OrderByReference.tsx'

/** Lists every reference that copy may use, with what it says today. */
export function ReferenceList(): ReactNode {
  const { data, failed } = useQuery<Record<string, string>>('/api/copy-references')
  const references = Object.entries(data ?? {}).sort(([one], [other]) => one.localeCompare(other))

  return (
    <section className="references">
      <h4>References</h4>
      <p>
        Use these in place of a price, a delivery time or the shop&rsquo;s name, and the text stays
        right when those change. Click one to copy it.
      </p>
      {!data && !failed && <p>Loading references...</p>}
      {failed && <p role="alert">The list did not load. Reload the page to try again.</p>}
      <ReferenceButtons references={references} />
      <OrderByReference />
    </section>
  )
}
