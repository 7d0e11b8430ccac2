'use client'

import { LogOutIcon } from '@payloadcms/ui'
import { useEffect, type ReactNode } from 'react'
import { DRAFT_KEY, SIGNED_IN_KEY } from '../../domain/browser-storage.ts'
import { patch } from './patch.ts'

async function logOut(): Promise<void> {
  if (!(await patch('/api/users/logout', {}, 'POST'))) return
  try {
    for (const key of [DRAFT_KEY, SIGNED_IN_KEY]) localStorage.removeItem(key)
  } finally {
    location.replace('/auth?next=%2Fcms')
  }
}

/** Payload's own would leave the order draft in the browser, and the site's other tabs unaware. */
export function LogOutButton(): ReactNode {
  return (
    <button type="button" className="nav__log-out log-out" onClick={() => void logOut()}>
      <LogOutIcon />
      Log out
    </button>
  )
}

/** The same for someone who opens `/cms/logout` itself. */
export function LogOutView(): ReactNode {
  useEffect(() => void logOut(), [])
  return <p role="status">Logging out…</p>
}
