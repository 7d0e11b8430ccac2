import type { PayloadRequest } from 'payload'
import { generateCookie } from 'payload/shared'
import { settings } from '../../../adapters/settings.ts'

/** The name that Payload reads the token from. */
export const LOGIN_COOKIE = 'payload-token'

/** Use the request that the endpoint was given: that of a transaction has no response. */
export function setCookie(req: PayloadRequest, name: string, value: string, expires: Date): void {
  const secure = settings().shopUrl.startsWith('https:')
  const cookie = { name, value, expires, secure, httpOnly: true, path: '/' }
  req.responseHeaders ??= new Headers()
  req.responseHeaders.append(
    'set-cookie',
    generateCookie<false>({ ...cookie, sameSite: 'Lax', returnCookieAsObject: false }) as string,
  )
}

export function clearLoginCookie(req: PayloadRequest): void {
  setCookie(req, LOGIN_COOKIE, '', new Date(0))
}
