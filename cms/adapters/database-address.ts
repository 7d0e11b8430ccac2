import { readFileSync } from 'node:fs'
import { type ConnectionOptions, createSecureContext, getCACertificates } from 'node:tls'
import pg from 'pg'
import { PlainError } from './plain-error.ts'
import { settings } from './settings.ts'

const TIME_LIMITS = {
  lock_timeout: '10000',
  statement_timeout: '30000',
  idle_in_transaction_session_timeout: '120000',
}

/** node-postgres and PostgreSQL's own programs disagree on these, so the shop reads them itself. */
const OWN_OPTIONS = [
  ...['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation', 'uselibpqcompat'],
  ...Object.keys(TIME_LIMITS),
]

type TlsMode = 'disable' | 'require' | 'verify-ca' | 'verify-full'

/** `allow` and `prefer` never fall back to plain text. The last five are values of `ssl`. */
const TLS_MODES: Record<string, TlsMode> = {
  disable: 'disable',
  allow: 'require',
  prefer: 'require',
  require: 'require',
  'verify-ca': 'verify-ca',
  'verify-full': 'verify-full',
  'no-verify': 'require',
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
}

export interface DatabaseAddress {
  /** Without the options below. */
  url: string
  /** Absent when nothing asks for TLS or forbids it. */
  tlsMode?: TlsMode
  /** Paths. Without `authority`, a certificate is checked against `trustedAuthorities`. */
  files: { authority?: string; certificate?: string; key?: string }
  timeLimits: Record<string, string>
}

function tlsModeOf(asked: string, authority: string | undefined): TlsMode {
  const mode = TLS_MODES[asked]
  if (!mode) {
    throw new PlainError(
      `DATABASE_URL has sslmode=${asked}, which must be disable, require, verify-ca or verify-full.`,
    )
  }
  // Anyone can get a certificate from a public authority, so there only the name proves anything.
  if (mode === 'verify-ca' && !authority) return 'verify-full'
  if (mode !== 'require' || !authority || asked === 'no-verify') return mode
  return 'verify-ca'
}

/** What `DATABASE_URL` asks for, read once for the shop, the job queue and the backups alike. */
export function readDatabaseAddress(
  address = settings().databaseUrl,
  env = process.env,
): DatabaseAddress {
  const [, base = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(address) ?? []
  const given = new URLSearchParams(query.replaceAll('+', '%2B'))
  const option = (name: string): string | undefined =>
    given.get(name) || env[`PG${name.toUpperCase()}`] || undefined
  const kept = query
    .split('&')
    .filter((pair) => pair && !OWN_OPTIONS.includes(pair.split('=')[0] ?? ''))

  const root = option('sslrootcert')
  const authority = root === 'system' ? undefined : root
  const hasFile = ['sslrootcert', 'sslcert', 'sslkey'].some((name) => given.get(name))
  const asked =
    given.get('sslmode') || (hasFile ? 'verify-full' : given.get('ssl')) || env.PGSSLMODE
  const mode = asked ? tlsModeOf(asked, authority) : undefined
  return {
    url: kept.length > 0 ? `${base}?${kept.join('&')}` : base,
    tlsMode: root === 'system' && mode === 'require' ? 'verify-full' : mode,
    files: { authority, certificate: option('sslcert'), key: option('sslkey') },
    timeLimits: Object.fromEntries(
      Object.entries(TIME_LIMITS).map(([name, usual]) => [name, given.get(name) || usual]),
    ),
  }
}

/** Node's, with those of `NODE_EXTRA_CA_CERTS`, and the operating system's. */
export function trustedAuthorities(): string {
  return [...new Set([...getCACertificates('default'), ...getCACertificates('system')])].join('\n')
}

function readNamed(option: string, file: string | undefined): string | undefined {
  try {
    return file && readFileSync(file, 'utf8')
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new PlainError(`DATABASE_URL has ${option}=${file}, which cannot be read (${code}).`)
  }
}

function tlsOptions({ url, tlsMode, files }: DatabaseAddress): ConnectionOptions | false {
  if (!tlsMode || tlsMode === 'disable') return false
  const verifies = tlsMode !== 'require'
  return {
    // node-postgres names no host when it is an IP address, and Node then expects "localhost".
    host: new pg.Client({ connectionString: url }).host,
    // Made once, since reading the authorities for each connection would hold up every request.
    secureContext: createSecureContext({
      ca: verifies ? (readNamed('sslrootcert', files.authority) ?? trustedAuthorities()) : [],
      cert: readNamed('sslcert', files.certificate),
      key: readNamed('sslkey', files.key),
    }),
    rejectUnauthorized: verifies,
    ...(tlsMode === 'verify-ca' && { checkServerIdentity: () => undefined }),
  }
}

/** The start of every node-postgres configuration. */
export function connectionOptions(address = readDatabaseAddress()): {
  connectionString: string
  ssl: ConnectionOptions | false
} {
  return { connectionString: address.url, ssl: tlsOptions(address) }
}
