import { isIPv4 } from 'node:net'
import { createTransport } from 'nodemailer'
import { mailSender } from './mail-sender.ts'
import { PlainError } from './plain-error.ts'
import { isLoopback } from './setting-rules.ts'
import { settings } from './settings.ts'
import { blamesRecipient, type SmtpError } from './smtp-refusals.ts'

export interface OutgoingMail {
  /** Stays the same across retries, so a mailbox can drop a mail that arrives twice. */
  id: string
  shopName?: string
  to: string
  replyTo?: string | null
  subject: string
  html: string
  text: string
  /** Where a mail app posts to unsubscribe in one click (RFC 8058). */
  unsubscribeUrl?: string
  /** Pictures that the HTML shows as `cid:`. */
  attachments?: { cid: string; filename: string; content: Buffer }[]
}

/** No retry can help: the recipient's address is bad. */
export class UndeliverableMail extends Error {}

/** Nodemailer would give the machine's name, or `[127.0.0.1]`, which strict servers refuse. */
function greetingName(): string {
  const { hostname } = new URL(settings().shopUrl)
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace(/^\[/, '[IPv6:')
}

function connectionOptions(): object {
  const url = new URL(settings().smtpUrl)
  const secure = url.protocol === 'smtps:' || url.port === '465'
  const port = Number(url.port) || (secure ? 465 : 587)
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    secure,
    name: greetingName(),
    requireTLS: port === 587 || (url.username !== '' && !isLoopback(url.hostname)),
    auth: url.username
      ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
      : undefined,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    maxRecipients: 1,
    disableFileAccess: true,
    disableUrlAccess: true,
  }
}

let pooled: ReturnType<typeof createTransport> | undefined

function explain(error: SmtpError): Error {
  if (blamesRecipient(error)) return new UndeliverableMail(error.message)
  if (error.code !== 'ETLS' || !error.response) return error
  return new PlainError(
    `The mail server refused to start TLS (${error.response}), so nothing was sent to it, not even the login. In SMTP_URL, use its port for STARTTLS, or smtps:// with its port for TLS.`,
  )
}

/** `prepared` keeps the address on the header's own line, since some mail apps miss a folded one. */
function unsubscribeHeaders(url: string): Record<string, { prepared: true; value: string }> {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': { prepared: true, value: 'List-Unsubscribe=One-Click' },
  }
}

/** A pooled connection stays open, so a command that must end sends its mail `alone`. */
export async function sendMail(
  { id, shopName, to, replyTo, unsubscribeUrl, ...content }: OutgoingMail,
  connection: 'pooled' | 'alone' = 'pooled',
): Promise<void> {
  // The outbox retries, so the pool must not.
  const transport =
    connection === 'alone'
      ? createTransport(connectionOptions())
      : (pooled ??= createTransport({ ...connectionOptions(), pool: true, maxRequeues: 0 }))
  try {
    await transport.sendMail({
      ...content,
      headers: unsubscribeUrl ? unsubscribeHeaders(unsubscribeUrl) : undefined,
      messageId: `<${id}@${new URL(settings().shopUrl).hostname}>`,
      from: mailSender(settings().mailFrom, shopName),
      // As objects, because a string would be read as a list.
      to: { name: '', address: to },
      replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    })
  } catch (error) {
    throw explain(error as SmtpError)
  }
}
