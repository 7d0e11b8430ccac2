'use client'

import { useConfig, useListQuery } from '@payloadcms/ui'
import { mergeListSearchAndWhere } from 'payload/shared'
import { stringify } from 'qs-esm'
import type { ReactNode } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'

/** Exports what the list shows, on all of its pages and in its order. */
export function ExportLink({ currency }: { currency: string }): ReactNode {
  const { query, data } = useListQuery()
  const where = mergeListSearchAndWhere({
    collectionConfig: useConfig().getEntityConfig({ collectionSlug: 'orders' }),
    search: query.search ?? '',
    // Payload adds the search to the object that it is given.
    where: JSON.parse(JSON.stringify(query.where ?? {})) as typeof query.where,
  })
  const earlier = { and: [where, { currency: { not_equals: currency } }] }
  const others = useQuery<{ totalDocs: number }>(
    `/api/orders/count?${stringify({ where: earlier })}`,
  )
  const leftOut = (others.current && others.data?.totalDocs) || 0
  const count = Math.max(0, (data?.totalDocs ?? 0) - leftOut)
  const some = count === 1 ? 'this order' : `these ${count.toLocaleString('en-US')} orders`
  return (
    <a href={`/api/orders/export?${stringify({ where, sort: query.sort })}`} download>
      Export {stringify({ where }) ? some : 'all orders'} (CSV)
      {leftOut > 0 &&
        `, without ${leftOut} test ${leftOut === 1 ? 'order' : 'orders'} in an earlier currency`}
    </a>
  )
}
