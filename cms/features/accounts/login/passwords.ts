import { eq } from '@payloadcms/db-postgres/drizzle'
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { passwords } from './tables.ts'

/** One of OWASP's settings for scrypt. Each hash names its own, so this can be raised. */
const COST = { N: 16_384, r: 8, p: 5 }

/**
 * Node has four threads for this, which also read files, check tokens and open database
 * connections. Hashes queue in two lanes, so that a rush of logins cannot take all four.
 */
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()]

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  // Keyboards differ in how they compose accented letters.
  const text = password.normalize('NFKC')
  const hash = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      scrypt(text, salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key)))
    })
  const key = Promise.resolve(lanes.shift()).then(hash, hash)
  lanes.push(key)
  return key
}

/** Slow on purpose, so call it before a transaction begins. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex')
  const key = await derive(password, salt, COST)
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$')
}

/** Takes as long when there is no hash, so the time does not tell who has an account. */
export async function matchesHash(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false)
  const [, N, r, p, salt = '', key = ''] = hash.split('$')
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) })
  return timingSafeEqual(derived, Buffer.from(key, 'hex'))
}

export async function readHash(req: PayloadRequest, userId: string): Promise<string | undefined> {
  const [row] = await database(req).select().from(passwords).where(eq(passwords.userId, userId))
  return row?.hash
}

export async function storeHash(req: PayloadRequest, userId: string, hash: string): Promise<void> {
  await database(req)
    .insert(passwords)
    .values({ userId, hash })
    .onConflictDoUpdate({ target: passwords.userId, set: { hash } })
}

export async function forgetHash(req: PayloadRequest, userId: string): Promise<void> {
  await database(req).delete(passwords).where(eq(passwords.userId, userId))
}
