import type { PayloadRequest } from 'payload'
import type { LinkType } from '../../../domain/accounts/account.ts'
import type { Role } from '../../../domain/accounts/roles.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { type NewMail, queueMail } from '../../platform/mail/queue-mail.ts'
import { findUser } from '../login/user-store.ts'
import { issueLink, LINK_HOURS, linkExpiry, type NewLink } from './links.ts'

interface Wording {
  subject: string
  text(shop: string): string
  label: string
  ifUnasked: string
}

// None of these quotes a name: whoever typed it may not be the owner of the address.
const WORDING: Record<LinkType, Wording> = {
  signup: {
    subject: 'Confirm your email',
    text: (shop) =>
      `Welcome to ${shop}. Confirm your address and you can carry on where you left off.`,
    label: 'Confirm my email',
    ifUnasked: 'If you did not sign up, ignore this mail and the account will be removed.',
  },
  recovery: {
    subject: 'Reset your password',
    text: (shop) => `We were asked to reset the password of your ${shop} account.`,
    label: 'Set a new password',
    ifUnasked: 'If you did not ask, ignore this mail and your password stays as it is.',
  },
  invite: {
    subject: 'You are invited',
    text: (shop) =>
      `An account at ${shop} has been made for you. Choose a password to start using it.`,
    label: 'Choose my password',
    ifUnasked: 'If you were not expecting this, you can ignore it.',
  },
  email_change: {
    subject: 'Confirm your new email',
    text: (shop) => `Confirm that your ${shop} account should use this address from now on.`,
    label: 'Use this address',
    ifUnasked: 'If you did not ask for this, ignore this mail.',
  },
}

const SECOND_STEP = 'You will also need an authenticator app on your phone.'

const INVITED_AS: Record<Role, string[]> = {
  customer: ['You are invited as a customer, and can follow your songs there.'],
  artist: [
    'You are invited as an artist. Your offers and the songs to make will be in your studio.',
  ],
  editor: [
    'You are invited as an editor, to look after the site’s pages, artists, samples and reviews.',
    SECOND_STEP,
  ],
  support: [
    'You are invited to the support desk, to answer customers, correct their orders and ship parcels.',
    SECOND_STEP,
  ],
  admin: [
    'You are invited as an admin, with the run of the shop: orders, prices, accounts and the site.',
    SECOND_STEP,
  ],
}

function lifetime(hours: number): string {
  if (hours === 1) return 'one hour'
  return hours > 48 ? `${hours / 24} days` : `${hours} hours`
}

/** Keeps anyone from filling an inbox with our mails. Call it before the transaction. */
export function limitMailsTo(req: PayloadRequest, email: string): Promise<void> {
  return spendRateLimit(req, { name: 'link-recipient', max: 5, minutes: 60 }, email)
}

export function linkMail(type: LinkType, shop: string, path: string): NewMail {
  const { subject, text, label, ifUnasked } = WORDING[type]
  return {
    kind: `link-${type}`,
    subject,
    heading: subject,
    paragraphs: [text(shop)],
    action: { label, path },
    footnote: `The link works for ${lifetime(LINK_HOURS[type])}. ${ifUnasked}`,
    linkExpiresAt: linkExpiry(type).toISOString(),
    wording: type === 'signup' ? { mail: 'link-signup', values: {} } : undefined,
  }
}

/** `news` goes above the usual words. */
export async function mailLink(
  req: PayloadRequest,
  link: NewLink,
  news: string[] = [],
): Promise<void> {
  const { name } = await readBrand(req)
  const mail = linkMail(link.type, name, await issueLink(req, link))
  const invited = link.type === 'invite' && (await findUser(req, 'id', link.userId))
  if (invited) mail.paragraphs.push(...INVITED_AS[invited.role])
  mail.paragraphs.unshift(...news)
  await queueMail(req, link.email, mail)
}
