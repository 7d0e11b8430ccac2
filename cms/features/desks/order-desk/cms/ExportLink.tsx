'use client'

import { useConfig, useListQuery } from '@payloadcms/ui'
import { mergeListSearchAndWhere } from 'payload/shared'
import { stringify } from 'qs-esm'
import type { ReactNode } from 'react'

/** Exports what the list shows, on all of its pages and in its order. */
export function ExportLink(): ReactNode {
  const { query, data } = useListQuery()
  const where = mergeListSearchAndWhere({
    collectionConfig: useConfig().getEntityConfig({ collectionSlug: 'orders' }),
    search: query.search ?? '',
    // Payload adds the search to the object that it is given.
    where: JSON.parse(JSON.stringify(query.where ?? {})) as typeof query.where,
  })
  const count = data?.totalDocs ?? 0
  const some = count === 1 ? 'this order' : `these ${count.toLocaleString('en-US')} orders`
  return (
    <a href={`/api/orders/export?${stringify({ where, sort: query.sort })}`} download>
      Export {stringify({ where }) ? some : 'all orders'} (CSV)
    </a>
  )
}
