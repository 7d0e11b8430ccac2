/** Matched against an error's code and message. PgBouncer gives all of its refusals one code. */
const ADVICE: [pattern: RegExp, advice: string][] = [
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Its certificate is for another name: use the host name that your provider gives.',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "Its certificate is out of date: check this machine's clock, then ask your provider.",
  ],
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE/,
    "Its certificate is from an authority that the shop does not trust: download your provider's CA certificate, and name that file with sslrootcert in DATABASE_URL.",
  ],
  [
    /does not support SSL/,
    'Turn on TLS at the server, or take sslmode out of DATABASE_URL if the network is private.',
  ],
  [
    /no encryption|(SSL|TLS).* required|connection is insecure/i,
    'The server may accept only TLS: add sslmode=require to DATABASE_URL.',
  ],
  [/client certificate|certificate required/i, 'Name one with sslcert and sslkey in DATABASE_URL.'],
  [
    /pg_hba\.conf/,
    "The server does not admit this machine: allow its address in the server's rules.",
  ],
  [
    /^28|authentication failed|password must be|no such user/i,
    'Check the user and password in DATABASE_URL.',
  ],
  [/^3D000|no such database/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/^53300|no more connections/, 'The server has no connection to spare: allow it more.'],
  [/ENOTFOUND|EAI_AGAIN/, 'Check the host name in DATABASE_URL.'],
  [/ECONNREFUSED|ENOENT/, 'Start PostgreSQL, and check the host and port in DATABASE_URL.'],
  [
    /timeout|ETIMEDOUT|UNREACH/,
    'Check the host and port in DATABASE_URL, that no firewall is in between, and that a pooler has connections to spare.',
  ],
]

/** Why a connection failed, and what to do about it where that is known. */
export function explainConnectionFailure({ code = '', message }: NodeJS.ErrnoException): string {
  const [, advice = ''] = ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? []
  const reason = (message || code).trim().replace(/[.:]$/, '')
  return `The database at DATABASE_URL cannot be reached: ${reason}. ${advice}`.trim()
}
