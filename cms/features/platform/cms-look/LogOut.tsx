'use client'

import { LogOutIcon } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'
import { DRAFT_KEY, SIGNED_IN_KEY, UNSAVED_KEY } from '../../../browser/browser-storage.ts'
import { http } from '../../../browser/http.ts'
import { toastFailure } from './toast-failure.ts'

async function logOut(): Promise<void> {
  if (!(await http.post('/api/users/logout').catch(toastFailure))) return
  try {
    for (const key of [DRAFT_KEY, SIGNED_IN_KEY, UNSAVED_KEY]) localStorage.removeItem(key)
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
