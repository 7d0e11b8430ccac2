import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { parseCookies } from 'payload/shared'
import { database } from '../../../adapters/database.ts'
import { fingerprint, randomSecret } from '../../../adapters/secrets.ts'
import type { User } from '../../../payload-types.ts'
import { setCookie } from './cookies.ts'
import { describeDevice, mailSecurityNotice } from './security-notice.ts'
import { knownDevices } from './tables.ts'

const DEVICE_COOKIE = 'device-token'
export const DEVICE_DAYS = 365

/** Tells this browser from others by a random cookie, which it is given if it has none. */
export function identifyDevice(req: PayloadRequest): string {
  const sent = parseCookies(req.headers).get(DEVICE_COOKIE)
  const secret = sent && /^[\da-f]{64}$/.test(sent) ? sent : randomSecret()
  setCookie(req, DEVICE_COOKIE, secret, new Date(Date.now() + DEVICE_DAYS * 86_400_000))
  return fingerprint(secret)
}

/** Gives true if the account has been used before, but never on this device. */
export async function rememberDevice(
  req: PayloadRequest,
  userId: string,
  device: string,
): Promise<boolean> {
  const known = await database(req)
    .select()
    .from(knownDevices)
    .where(eq(knownDevices.userId, userId))
  const set = { description: describeDevice(req), lastLoginAt: new Date() }
  await database(req)
    .insert(knownDevices)
    .values({ userId, fingerprint: device, ...set })
    .onConflictDoUpdate({ target: [knownDevices.userId, knownDevices.fingerprint], set })
  return known.length > 0 && !known.some((each) => each.fingerprint === device)
}

export function mailNewDevice(
  req: PayloadRequest,
  user: User,
  { byCode = false } = {},
): Promise<void> {
  return mailSecurityNotice(req, user.email, {
    kind: 'new-device',
    subject: 'New login to your account',
    text: `Your account was just used on a device that we have not seen before${byCode ? ', with a code that we mailed to you' : ''}.`,
    advice: byCode
      ? 'If it was not, someone can read your mail. Change the password of your mailbox, then choose Log Out Everywhere in your account settings with us.'
      : undefined,
  })
}
