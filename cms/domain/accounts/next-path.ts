const BASE = 'https://shop.invalid'
const MAX_LENGTH = 2000

/** A page of this shop to return to after logging in, or null for anything else. */
export function safeNextPath(next: unknown): string | null {
  if (typeof next !== 'string' || !next.startsWith('/') || next.length > MAX_LENGTH) return null
  let url: URL
  try {
    url = new URL(next, BASE)
  } catch {
    return null
  }
  // "/.//other.example" parses as a path, which a browser would then read as a host.
  if (url.origin !== BASE || /^\/(\/|(auth|api)(\/|$))/.test(url.pathname)) return null
  return url.pathname + url.search + url.hash
}

/** The login page, which leads back to `next` afterwards. */
export function loginPath(next: string): string {
  return `/auth?next=${encodeURIComponent(next)}`
}
