import { randomUUID, scryptSync } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { generate } from 'otplib'
import { readPrivateJson, writePrivateJson } from '../../cms/adapters/private-file.ts'
import { Client, must } from './client.ts'
import { sql } from './database.ts'
import { tokenIn, waitForMail } from './inbox.ts'
import { shop, shopDir } from './shop.ts'

export type Person = Client & { id: string; email: string; password: string }

const STEP_SECONDS = 30

export function newEmail(name = 'customer') {
  return `${name}-${randomUUID().slice(0, 13)}@example.com`
}

/** Someone who is not logged in. */
export function visitor() {
  return new Client()
}

/** Logs in with the password alone, as a new device. */
export async function logIn({ email, password }: { email: string; password: string }) {
  const client = new Client()
  const { user } = await must(client.post('/api/users/login', { email, password }))
  return Object.assign(client, { id: user.id, email, password }) as Person
}

/** Signs up and confirms by the mailed link, which logs them in. */
export async function signUpCustomer({
  email = newEmail(),
  password = `pass-${randomUUID()}`,
  fullName = 'Test Customer',
} = {}) {
  const client = new Client()
  await must(client.post('/api/users', { email, password, fullName }))
  const mail = await waitForMail(email, '', { containing: 'type=signup' })
  const { user } = await must(client.post(`/api/users/verify/${tokenIn(mail)}`))
  return Object.assign(client, { id: user.id, email, password }) as Person
}

/**
 * A confirmed customer who is logged in. Most tests need one, so the account is put straight into
 * the database, with a hash that is quick to check. `signUpCustomer` takes the customer's own way.
 */
export async function newCustomer({
  email = newEmail(),
  password = `pass-${randomUUID()}`,
  fullName = 'Test Customer',
} = {}) {
  const key = scryptSync(password.normalize('NFKC'), 'salt', 32, { N: 2, r: 1, p: 1 })
  await sql(
    `with added as (insert into users (email, full_name, confirmed) values ($1, $2, true) returning id)
      insert into passwords (user_id, hash) select id, $3 from added`,
    [email, fullName, `scrypt$2$1$1$salt$${key.toString('hex')}`],
  )
  return logIn({ email, password })
}

/**
 * A code that this run has not used. Each works once, and the shop accepts the next step's too,
 * so only a third code within 30 seconds has to wait.
 */
export async function freshCode(secret: string) {
  const file = join(shopDir(), 'test-totp-steps.json')
  const used = readPrivateJson<Record<string, number>>(file) ?? {}
  const now = Math.floor(Date.now() / 1000 / STEP_SECONDS)
  const step = Math.max(now, (used[secret] ?? 0) + 1)
  writePrivateJson(file, { ...used, [secret]: step })
  await sleep(Math.max(0, (step - 1) * STEP_SECONDS * 1000 - Date.now() + 50))
  return generate({ secret, epoch: step * STEP_SECONDS })
}

/** One login per run for each demo account, shared between test files. Never log it out. */
async function sharedLogin(role: 'admin' | 'editor' | 'support' | 'artist') {
  const { email, password, totpSecret } = shop().accounts[role]
  const file = join(shopDir(), `test-login-${role}.json`)
  const client = new Client()
  client.cookies = new Map(readPrivateJson<[string, string][]>(file))
  const { user } = await must(client.get('/api/users/me'))
  if (user) return Object.assign(client, { id: user.id, email, password }) as Person

  const person = await logIn({ email, password })
  if (totpSecret) await must(person.post('/api/mfa/verify', { code: await freshCode(totpSecret) }))
  writePrivateJson(file, [...person.cookies])
  return person
}

export const admin = () => sharedLogin('admin')
export const editor = () => sharedLogin('editor')
export const support = () => sharedLogin('support')
export const artist = () => sharedLogin('artist')
