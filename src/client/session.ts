import { atom } from 'nanostores'
import type { Role } from '../../cms/domain/roles.ts'
import { http } from './http.ts'
import { readStored, writeStored } from './storage.ts'

export interface SessionUser {
  id: string
  email: string
  fullName: string
  role: Role
}

export type Session =
  | { status: 'loading' | 'anonymous' | 'unreachable'; user: null }
  | { status: 'signed-in'; user: SessionUser; exp: number }

/** The cookie is hidden from scripts, so this note saves anonymous visitors a request. */
const HINT = 'signedIn'

export const $session = atom<Session>({ status: 'loading', user: null })

/** Records a login, or a logout when `user` is null. */
export function setSession(user: SessionUser | null, exp = 0): void {
  writeStored(HINT, user && '1')
  $session.set(user ? { status: 'signed-in', user, exp } : { status: 'anonymous', user: null })
}

/** Asks the server who is logged in. */
export async function loadSession(): Promise<Session> {
  try {
    const { user, exp } = await http.get<{ user: SessionUser | null; exp?: number }>(
      '/api/users/me',
    )
    setSession(user, exp)
  } catch {
    if (!$session.get().user) $session.set({ status: 'unreachable', user: null })
  }
  return $session.get()
}

/** The page layout calls this once, so an island only has to read `$session`. */
export function startSession(isPrivatePage: boolean): void {
  if (isPrivatePage || readStored(HINT)) void loadSession()
  else $session.set({ status: 'anonymous', user: null })
}
