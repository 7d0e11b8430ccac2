import { createTransport } from 'nodemailer'
import { settings } from './settings.ts'

export interface OutgoingMail {
  /** Stays the same across retries, so a mailbox can drop a mail that arrives twice. */
  id: string
  to: string
  replyTo?: string | null
  subject: string
  html: string
  text: string
}

/** No retry can help: the server refuses this recipient or this mail for good. */
export class UndeliverableMail extends Error {}

function connectionOptions(): object {
  const url = new URL(settings().smtpUrl)
  const secure = url.protocol === 'smtps:' || url.port === '465'
  const port = Number(url.port) || (secure ? 465 : 587)
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    secure,
    requireTLS: port === 587,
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

/** Connects and logs in, but sends nothing. */
export async function verifySmtp(): Promise<void> {
  await createTransport(connectionOptions()).verify()
}

/** A refused login or sender is permanent too, but that is our setting to mend: the mail waits. */
function isUndeliverable(error: unknown): error is Error {
  if (!(error instanceof Error)) return false
  const { code, permanent, command } = error as {
    code?: string
    permanent?: boolean
    command?: string
  }
  if (code === 'EENVELOPE') return permanent !== false && command !== 'MAIL FROM'
  return code === 'EMESSAGE' && permanent === true
}

export async function sendMail({ id, to, replyTo, ...content }: OutgoingMail): Promise<void> {
  // The outbox retries, so the pool must not.
  pooled ??= createTransport({ ...connectionOptions(), pool: true, maxRequeues: 0 })
  try {
    await pooled.sendMail({
      ...content,
      messageId: `<${id}@${new URL(settings().shopUrl).hostname}>`,
      from: settings().mailFrom,
      // As objects, because a string would be read as a list.
      to: { name: '', address: to },
      replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    })
  } catch (error) {
    throw isUndeliverable(error) ? new UndeliverableMail(error.message) : error
  }
}
