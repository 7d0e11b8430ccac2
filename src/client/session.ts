import { atom } from 'nanostores'
import { SIGNED_IN_KEY } from '../../cms/browser/browser-storage.ts'
import { http, HttpError } from '../../cms/browser/http.ts'
import type { SessionUser } from '../../cms/domain/accounts/account.ts'
import { readStored, writeStored } from './storage.ts'

export type { SessionUser }

export type Session =
  | { status: 'loading' | 'anonymous' | 'unreachable'; user: null }
  | { status: 'signed-in'; user: SessionUser; exp: number }

interface SessionResponse {
  user: SessionUser | null
  exp?: number
}

/**
 * The cookie is hidden from scripts, so this note saves anonymous visitors a request. When it
 * changes, the other tabs look again.
 */
const HINT = SIGNED_IN_KEY
const RENEW_WITHIN_MS = 7 * 86_400_000
const TICK_MS = 5 * 60_000
const FIRST_RETRY_MS = 200

export const $session = atom<Session>({ status: 'loading', user: null })

/** Each question and each login takes a turn, so that a slow answer cannot undo what came after it. */
let turns = 0
let recordedTurn = 0

/** Records a login, or a logout when `user` is null. */
export function setSession(user: SessionUser | null, exp = 0, turn = ++turns): void {
  if (turn < recordedTurn) return
  recordedTurn = turn
  writeStored(HINT, user && `${user.id} ${user.mfaPassed}`)
  const session: Session = user ? { status: 'signed-in', user, exp } : { status: 'anonymous', user }
  if (JSON.stringify(session) !== JSON.stringify($session.get())) $session.set(session)
}

function isPassing(error: unknown): boolean {
  return error instanceof HttpError && [0, 502, 503, 504].includes(error.status)
}

async function withRetries(
  retries: number,
  ask: () => Promise<SessionResponse>,
): Promise<SessionResponse> {
  for (let retry = 0; ; retry++) {
    try {
      return await ask()
    } catch (error) {
      if (retry === retries || !isPassing(error)) throw error
      await new Promise((resolve) => setTimeout(resolve, FIRST_RETRY_MS * 2 ** retry))
    }
  }
}

/** Renewals need not be serialised across tabs: each leaves the login's earlier tokens good. */
async function renew(): Promise<void> {
  try {
    const { user, exp } = await withRetries(7, () => http.post('/api/users/refresh-token'))
    setSession(user, exp)
  } catch (error) {
    if (!isPassing(error)) setSession(null)
  }
}

/** Asks the server who is logged in, and renews a login that is getting old. */
export async function loadSession(): Promise<Session> {
  const turn = ++turns
  try {
    const { user, exp = 0 } = await withRetries(3, () => http.get('/api/users/me'))
    setSession(user, exp, turn)
    if (user && exp * 1000 - Date.now() < RENEW_WITHIN_MS) void renew()
  } catch {
    if (!$session.get().user) $session.set({ status: 'unreachable', user: null })
  }
  return $session.get()
}

/** The page layout calls this once, so an island only has to read `$session`. */
export function startSession(isPrivatePage: boolean): void {
  const look = (): void => {
    if (isPrivatePage || readStored(HINT)) void loadSession()
    else setSession(null)
  }
  look()
  addEventListener('storage', ({ key }) => key === HINT && look())
  // Back would otherwise show a private page as it was before the logout.
  addEventListener('pageshow', ({ persisted }) => persisted && look())
  const lookAgain = (): void => void ($session.get().user && loadSession())
  setInterval(lookAgain, TICK_MS)
  document.addEventListener('visibilitychange', () => document.hidden || lookAgain())
}

/** For a login that has ended on the server, just before leaving the page. Other tabs follow. */
export function forgetSession(): void {
  recordedTurn = ++turns
  writeStored(HINT, null)
}
