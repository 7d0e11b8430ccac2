import { useMemo, useSyncExternalStore } from 'react'
import {
  LINK_TYPES,
  type LinkPreview,
  type LinkType,
  type LoginResponse,
} from '../../../cms/domain/accounts/account.ts'
import { safeNextPath } from '../../../cms/domain/accounts/next-path.ts'
import { setSession } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'

export const HOME_AFTER_LOGIN = '/dashboard'

const MODES = ['login', 'signup', 'code', 'forgot'] as const
export type Mode = (typeof MODES)[number]

export interface MailedLink {
  type: LinkType
  token: string
}

export type OpenedLink = MailedLink & LinkPreview

/** What the page's address asks for. */
export interface Visit {
  next: string | null
  mode?: Mode
  link?: MailedLink
  /** True until the island is hydrated and can read the address. */
  isBuiltPage?: boolean
}

function readVisit(address: string): Visit {
  if (!address) return { next: null, isBuiltPage: true }
  const { searchParams, hash } = new URL(address)
  const fragment = new URLSearchParams(hash.slice(1))
  const type = LINK_TYPES.find((each) => each === fragment.get('type'))
  return {
    next: safeNextPath(searchParams.get('next')),
    mode: MODES.find((each) => each === searchParams.get('mode')),
    // A link that was pasted from a sentence may have its full stop stuck to it.
    link: type && { type, token: fragment.get('token')?.replace(/[^\w-]+$/, '') ?? '' },
  }
}

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify)
  return () => removeEventListener('hashchange', notify)
}

export function useVisit(): Visit {
  const address = useSyncExternalStore(
    onHashChange,
    () => location.href,
    () => '',
  )
  return useMemo(() => readVisit(address), [address])
}

/** After a mailed link has logged someone in. Replacing the page drops its token from the history. */
export function goOn({ user, exp }: LoginResponse, next: string | null, message: string): void {
  setSession(user, exp)
  toast(message, { afterNavigation: true })
  location.replace(next ?? HOME_AFTER_LOGIN)
}
