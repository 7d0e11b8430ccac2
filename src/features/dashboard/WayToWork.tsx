import type { ReactElement } from 'react'
import { type Role, WORKPLACES } from '../../../cms/domain/accounts/roles.ts'

const PLACES = {
  artist: {
    text: 'Your offers and the songs to make are in your studio.',
    label: 'Open the Studio',
  },
  editor: {
    text: 'Reviews to approve and the site’s words are in the CMS.',
    label: 'Open the CMS',
  },
  support: {
    text: 'Customers’ orders and messages are in the CMS.',
    label: 'Open the CMS',
  },
  admin: {
    text: 'The shop’s orders and the day’s work are in the CMS.',
    label: 'Open the CMS',
  },
}

/** A login leads here, where someone who works for the shop would read "No orders yet". */
export function WayToWork({ role }: { role: Role }): ReactElement | null {
  if (role === 'customer') return null
  const { text, label } = PLACES[role]
  return (
    <div className="night card flex flex-wrap items-center justify-between gap-4">
      <p className="title-sm">{text}</p>
      <a href={WORKPLACES[role]} className="btn btn-primary max-sm:w-full">
        {label}
      </a>
    </div>
  )
}
