import * as z from 'zod'

export type Environment = Record<string, string | undefined>

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message))
}

function webAddress(example: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error: `must be an address like ${example}` })
}

/** `postgres://user@/shop?host=/socket` has no host name, which `URL` insists on. */
export function parseServiceUrl(text: string): URL | null {
  return URL.parse(text.replace('@/', '@localhost/'))
}

const UNENCODED_LOGIN = 'must have any #, /, ? or % in its login percent-encoded, and a valid port'

function hasReadableLogin(text: string): boolean {
  const url = parseServiceUrl(text)
  try {
    decodeURIComponent(`${url?.username}:${url?.password}`)
    return url !== null
  } catch {
    return false
  }
}

export const basicVariables = z.object({
  SHOP_MODE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['demo', 'live'], 'must be demo or live'))
    .default('demo'),
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  SHOP_URL: webAddress('https://songs.example.com')
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === '/', 'must have no path')
    .optional(),
  DATA_DIR: z.string().default('.data'),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info'),
})

export const serviceVariables = z.object({
  PAYLOAD_SECRET: z.string('is missing').min(32, 'must be at least 32 characters long'),
  DATABASE_URL: z
    .string('is missing')
    .regex(/^postgres(ql)?:\/\//, {
      error: 'must be an address like postgres://user:password@host/shop',
      abort: true,
    })
    .refine(hasReadableLogin, UNENCODED_LOGIN),
  STRIPE_SECRET_KEY: z
    .string('is missing')
    .regex(/^[sr]k_(test|live)_\w+$/, 'must be a secret key from Stripe, starting with sk_ or rk_'),
  STRIPE_WEBHOOK_SECRET: z
    .string('is missing')
    .regex(/^whsec_\S+$/, 'must be a signing secret from Stripe, starting with whsec_'),
  STRIPE_API_URL: webAddress('http://127.0.0.1:12111').optional(),
  SMTP_URL: z
    .string('is missing')
    .regex(/^smtps?:\/\/[^/]/i, {
      error: 'must be an address like smtps://user:password@mail.example.com',
      abort: true,
    })
    .refine(hasReadableLogin, UNENCODED_LOGIN),
  MAIL_FROM: z
    .string()
    .regex(
      /^(?:[^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must look like Serenade <songs@example.com>',
    )
    .default('Serenade <songs@serenade.example>'),
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, 'must be the name of a bucket, not its address')
    .optional(),
  S3_ENDPOINT: webAddress('https://s3.example.com').optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
})

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/
const PLACEHOLDER = /change.?(me|this)|example|password|secret/i

export function isLoopback(host: string): boolean {
  return LOOPBACK_HOST.test(host)
}

export function isLive(env: Environment): boolean {
  return env.SHOP_MODE?.toLowerCase() === 'live'
}

function missing(env: Environment, names: string[], reason = ''): string[] {
  return names.filter((name) => !env[name]).map((name) => `${name} is missing${reason}.`)
}

function liveProblems(env: Environment): string[] {
  const problems = missing(env, ['SHOP_URL', 'MAIL_FROM'])
  const url = URL.parse(env.SHOP_URL ?? '')
  if (url?.protocol === 'http:' && !isLoopback(url.hostname)) {
    problems.push('SHOP_URL must start with https:// in a live shop.')
  }
  const secret = env.PAYLOAD_SECRET ?? ''
  if (secret.length >= 32 && (new Set(secret).size < 8 || PLACEHOLDER.test(secret))) {
    problems.push('PAYLOAD_SECRET is easy to guess: make one with `openssl rand -hex 32`.')
  }
  return problems
}

/** What is wrong with settings that are each well formed, given the mode and one another. */
export function combinationProblems(env: Environment): string[] {
  const problems = isLive(env) ? liveProblems(env) : []
  if (/^[sr]k_live_/.test(env.STRIPE_SECRET_KEY ?? '')) {
    if (!isLive(env)) {
      problems.push(
        'STRIPE_SECRET_KEY is a live key, which a demo refuses: use a test key, or set SHOP_MODE=live.',
      )
    }
    if (env.STRIPE_API_URL) problems.push('STRIPE_API_URL must not be set beside a live key.')
  }
  const forBucket = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']
  if ([...forBucket, 'S3_ENDPOINT'].some((name) => env[name])) {
    problems.push(...missing(env, forBucket, ', and the other S3 settings need it'))
  }
  return problems
}
