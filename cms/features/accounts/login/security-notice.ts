import type { PayloadRequest } from 'payload'
import { clientAddress } from '../../../http/client-address.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'

// In order: most browsers also claim to be the ones after them.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
}

/** In our own words, because the header is whatever the sender wants the mail to say. */
export function describeDevice(req: PayloadRequest): string {
  const agent = req.headers.get('user-agent') ?? ''
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(agent))?.[0],
  )
  return [browser ?? 'An unknown program', system].filter(Boolean).join(' on ')
}

const TIME = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: 'UTC',
})

interface Notice {
  kind: string
  subject: string
  text: string
  /** What to do about it, where a new password is not the answer. */
  advice?: string
}

/** Tells the owner of something that an intruder might have done, with when and from where. */
export async function mailSecurityNotice(
  req: PayloadRequest,
  to: string,
  { kind, subject, text, advice }: Notice,
): Promise<void> {
  const reset = 'If it was not, choose a new password now. That logs everyone else out.'
  await queueMail(req, to, {
    kind,
    subject,
    heading: subject,
    paragraphs: [text, `If this was you, there is nothing to do. ${advice ?? reset}`],
    rows: [
      { label: 'When', value: `${TIME.format(new Date())} UTC` },
      { label: 'Device', value: describeDevice(req) },
      { label: 'Network address', value: clientAddress(req) },
    ],
    action: advice ? undefined : { label: 'Choose a new password', path: '/auth?mode=forgot' },
  })
}
