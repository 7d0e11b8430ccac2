import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { generateSecret } from 'otplib'
import { readPrivateJson, writePrivateJson } from '../adapters/private-file.ts'
import { DEMO_MAIL_DOMAIN } from '../domain/accounts/demo-accounts.ts'
import type { Role } from '../domain/accounts/roles.ts'

export interface DemoAccount {
  email: string
  password: string
  totpSecret?: string
  artistId?: string
}

export type DemoAccounts = Record<Role, DemoAccount>

export interface DemoSecrets {
  payloadSecret: string
  databasePassword: string
  webhookSecret: string
  accounts: DemoAccounts
}

export function randomToken(bytes = 24): string {
  return randomBytes(bytes).toString('hex')
}

function newAccount(name: string): DemoAccount {
  return {
    email: `${name}@${DEMO_MAIL_DOMAIN}`,
    password: `song-${randomToken(4)}-${randomToken(4)}`,
  }
}

function newStaffAccount(name: string): DemoAccount {
  return { ...newAccount(name), totpSecret: generateSecret() }
}

/** This demo shop's own secrets and logins, made at its first start. */
export function demoSecrets(dataDir: string): DemoSecrets {
  const file = join(dataDir, 'secrets.json')
  const kept = readPrivateJson<DemoSecrets>(file)
  if (kept?.accounts.support) return kept

  const secrets: DemoSecrets = {
    payloadSecret: randomToken(32),
    databasePassword: randomToken(),
    webhookSecret: `whsec_${randomToken()}`,
    // A demo from before the support role keeps what it has, and gains that login.
    ...kept,
    accounts: {
      admin: newStaffAccount('admin'),
      editor: newStaffAccount('editor'),
      support: newStaffAccount('support'),
      artist: newAccount('artist'),
      customer: newAccount('customer'),
      ...kept?.accounts,
    },
  }
  writePrivateJson(file, secrets)
  return secrets
}
