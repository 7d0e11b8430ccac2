import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import type * as z from 'zod'
import { projectRoot } from './paths.ts'
import {
  basicVariables,
  combinationProblems,
  type Environment,
  isLive,
  serviceVariables,
} from './setting-rules.ts'

/** Its message is one plain sentence per bad setting, fit to show as it is. */
export class SettingsError extends Error {
  override name = 'SettingsError'
}

export interface BasicSettings {
  mode: 'demo' | 'live'
  port: number
  host: string
  /** An origin: no trailing slash. */
  shopUrl: string
  dataDir: string
  trustedProxies: number
  logLevel: string
}

export interface BucketSettings {
  name: string
  endpoint?: string
  region: string
  credentials: { accessKeyId: string; secretAccessKey: string }
}

export interface Settings extends BasicSettings {
  secret: string
  databaseUrl: string
  stripe: { secretKey: string; webhookSecret: string; apiUrl?: string; testMode: boolean }
  smtpUrl: string
  mailFrom: string
  /** Absent when files are kept on disk. */
  bucket?: BucketSettings
}

function tidy(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  )
}

function parse<Variables>(schema: z.ZodType<Variables>, env: Environment): Variables {
  const given = tidy(env)
  const result = schema.safeParse(given)
  const sentences = [
    ...(result.error?.issues ?? []).map(({ path, message }) => `${path.join('')} ${message}.`),
    ...combinationProblems(given),
  ]
  if (result.success && sentences.length === 0) return result.data
  throw new SettingsError(sentences.join('\n'))
}

/** What can be known before any service runs. A demo may leave out the settings of services. */
export function readBasicSettings(env: Environment = process.env): BasicSettings {
  const services = isLive(tidy(env)) ? serviceVariables : serviceVariables.partial()
  const read = parse(basicVariables.extend(services.shape), env)
  const reachableHost = ['0.0.0.0', '::'].includes(read.HOST) ? '127.0.0.1' : read.HOST
  const hostname = reachableHost.includes(':') ? `[${reachableHost}]` : reachableHost
  const shopUrl = URL.parse(read.SHOP_URL ?? `http://${hostname}:${read.PORT}`)
  if (!shopUrl) throw new SettingsError('HOST must be a host name or an IP address.')
  return {
    mode: read.SHOP_MODE,
    port: read.PORT,
    host: read.HOST,
    shopUrl: shopUrl.origin,
    dataDir: path.resolve(projectRoot, read.DATA_DIR),
    trustedProxies: read.TRUST_PROXY,
    logLevel: read.LOG_LEVEL,
  }
}

export function readSettings(env: Environment): Settings {
  const read = parse(basicVariables.extend(serviceVariables.shape), env)
  const {
    S3_BUCKET: name,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = read
  return {
    ...readBasicSettings(env),
    secret: read.PAYLOAD_SECRET,
    databaseUrl: read.DATABASE_URL,
    stripe: {
      secretKey: read.STRIPE_SECRET_KEY,
      webhookSecret: read.STRIPE_WEBHOOK_SECRET,
      apiUrl: read.STRIPE_API_URL,
      testMode: /^[sr]k_test_/.test(read.STRIPE_SECRET_KEY),
    },
    smtpUrl: read.SMTP_URL,
    mailFrom: read.MAIL_FROM,
    bucket:
      name && accessKeyId && secretAccessKey
        ? {
            name,
            endpoint: read.S3_ENDPOINT,
            region: read.S3_REGION,
            credentials: { accessKeyId, secretAccessKey },
          }
        : undefined,
  }
}

let current: Settings | undefined

export function settings(): Settings {
  return (current ??= readSettings(process.env))
}

/** The variables of a `.env` file, however an editor or PowerShell has saved it. */
export function parseEnvFile(bytes: Buffer): Environment {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  // TextDecoder drops the byte order mark.
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/)
  return parseEnv(lines.map((line) => line.trim().replace(/\s*=\s*/, '=')).join('\n'))
}

/** Adds the folder's `.env` to the environment. What is already set wins. */
export function loadEnvFile(folder: string): void {
  const file = path.join(folder, '.env')
  if (!existsSync(file)) return
  for (const [name, value] of Object.entries(parseEnvFile(readFileSync(file))))
    process.env[name] ??= value
}
