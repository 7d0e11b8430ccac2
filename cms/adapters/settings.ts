import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import * as z from 'zod'
import { projectRoot } from './paths.ts'

/** Its message is one plain sentence per bad setting, fit to show as it is. */
export class SettingsError extends Error {
  override name = 'SettingsError'
}

type Environment = Record<string, string | undefined>

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message))
}

function address(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address like ${example}` })
}

const basicVariables = z.object({
  SHOP_MODE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['demo', 'live'], 'must be demo or live'))
    .default('demo'),
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  SHOP_URL: address(/^https?$/, 'https://songs.example.com')
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === '/', 'must have no path')
    .optional(),
  DATA_DIR: z.string().default('.data'),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info'),
})

const serviceVariables = z.object({
  PAYLOAD_SECRET: z.string('is missing').min(32, 'must be at least 32 characters long'),
  DATABASE_URL: z
    .string('is missing')
    .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/shop'),
  STRIPE_SECRET_KEY: z
    .string('is missing')
    .regex(/^[sr]k_(test|live)_\w+$/, 'must be a secret key from Stripe, starting with sk_ or rk_'),
  STRIPE_WEBHOOK_SECRET: z
    .string('is missing')
    .regex(/^whsec_\S+$/, 'must be a signing secret from Stripe, starting with whsec_'),
  STRIPE_API_URL: address(/^https?$/, 'http://127.0.0.1:12111').optional(),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.com'),
  MAIL_FROM: z
    .string()
    .regex(
      /^(?:[^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must look like Serenade <songs@example.com>',
    )
    .default('Serenade <songs@serenade.example>'),
})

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

export interface Settings extends BasicSettings {
  secret: string
  databaseUrl: string
  stripe: { secretKey: string; webhookSecret: string; apiUrl?: string; testMode: boolean }
  smtpUrl: string
  mailFrom: string
}

function parse<Variables>(schema: z.ZodType<Variables>, env: Environment): Variables {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined])
  const result = schema.safeParse(Object.fromEntries(given))
  if (result.success) return result.data
  const sentences = result.error.issues.map(({ path, message }) => `${path.join('')} ${message}.`)
  throw new SettingsError(sentences.join('\n'))
}

/** What can be known before any service runs. Settings of services are checked if they are given. */
export function readBasicSettings(env: Environment = process.env): BasicSettings {
  const read = parse(basicVariables.extend(serviceVariables.partial().shape), env)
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
  return {
    ...readBasicSettings(env),
    secret: read.PAYLOAD_SECRET,
    databaseUrl: read.DATABASE_URL,
    stripe: {
      secretKey: read.STRIPE_SECRET_KEY,
      webhookSecret: read.STRIPE_WEBHOOK_SECRET,
      apiUrl: read.STRIPE_API_URL,
      testMode: read.STRIPE_SECRET_KEY.includes('_test_'),
    },
    smtpUrl: read.SMTP_URL,
    mailFrom: read.MAIL_FROM,
  }
}

let current: Settings | undefined

export function settings(): Settings {
  return (current ??= readSettings(process.env))
}

/** Adds the folder's `.env` to the environment. What is already set wins. */
export function loadEnvFile(folder: string): void {
  const file = path.join(folder, '.env')
  if (!existsSync(file)) return
  // TextDecoder drops the byte order mark that Windows editors add.
  const text = new TextDecoder().decode(readFileSync(file))
  for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value
}
