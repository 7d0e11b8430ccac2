'use client'

import { Link, NavGroup, useAuth } from '@payloadcms/ui'
import { usePathname } from 'next/navigation.js'
import type { ReactNode } from 'react'
import type { User } from '../../../../payload-types.ts'

const PAGES = {
  '/cms/visits': 'Visits and sales',
  '/cms/statement': 'Monthly statement',
  '/cms/payouts': 'Pay artists',
}

/** A group of the CMS's menu, in the markup of Payload's own. */
export function BooksLinks(): ReactNode {
  const here = usePathname()
  if (useAuth<User>().user?.role !== 'admin') return null
  return (
    <NavGroup label="The books">
      {Object.entries(PAGES).map(([path, label]) => (
        <Link key={path} className="nav__link" href={path} prefetch={false}>
          {path === here && <div className="nav__link-indicator" />}
          <span className="nav__link-label">{label}</span>
        </Link>
      ))}
    </NavGroup>
  )
}
