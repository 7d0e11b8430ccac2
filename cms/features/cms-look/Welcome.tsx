import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'
import { Logo } from './Logo.tsx'

const INBOXES = [
  { collection: 'reviews', field: 'status', value: 'waiting', label: 'Reviews to approve' },
  { collection: 'contact-messages', field: 'answered', value: false, label: 'Messages to answer' },
] as const

/** Opens the CMS with whatever customers are waiting for, as far as this person may see it. */
export async function Welcome(props: ServerProps): Promise<ReactNode> {
  const { payload, user } = props
  const links = await Promise.all(
    INBOXES.map(async ({ collection, field, value, label }) => {
      const where = { [field]: { equals: value } }
      const asUser = { user, overrideAccess: false, disableErrors: true }
      const { totalDocs } = await payload.count({ collection, where, ...asUser })
      const href = `/cms/collections/${collection}?where[or][0][and][0][${field}][equals]=${value}`
      return (
        totalDocs > 0 && (
          <a key={collection} className="state" data-tone="waiting" href={href}>
            {label}: {totalDocs}
          </a>
        )
      )
    }),
  )
  return (
    <header className="welcome">
      <Logo {...props} />
      <div className="button-row">{links}</div>
    </header>
  )
}
