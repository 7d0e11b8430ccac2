import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
} from 'node:crypto'
import { settings } from './settings.ts'

export function randomSecret(): string {
  return randomBytes(32).toString('hex')
}

/** For keeping a long random secret in a form that can be recognised but not used. */
export function fingerprint(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

/** For a secret so short that a plain hash could be reversed by trying. The database lacks the key. */
export function keyedHash(secret: string): string {
  const key = Buffer.from(hkdfSync('sha256', settings().secret, '', 'keyed hashes', 32))
  return createHmac('sha256', key).update(secret).digest('hex')
}

function sealingKey(): Buffer {
  return Buffer.from(hkdfSync('sha256', settings().secret, '', 'sealed secrets', 32))
}

/** Encrypts with a key that the database does not hold. */
export function seal(secret: string): string {
  const nonce = randomBytes(12)
  const cipher = createCipheriv('aes-256-gcm', sealingKey(), nonce)
  const sealed = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()])
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64')
}

/** Null if it was sealed under another `PAYLOAD_SECRET`. */
export function unseal(text: string): string | null {
  const bytes = Buffer.from(text, 'base64')
  const decipher = createDecipheriv('aes-256-gcm', sealingKey(), bytes.subarray(0, 12))
  decipher.setAuthTag(bytes.subarray(12, 28))
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString()
  } catch {
    return null
  }
}
