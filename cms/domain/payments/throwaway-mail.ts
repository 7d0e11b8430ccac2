/** Public inboxes that anyone can read. Forwarders that hide a real address are not among them. */
const THROWAWAY_DOMAINS = [
  '10minutemail.com',
  '10minutemail.net',
  'discard.email',
  'dispostable.com',
  'emailondeck.com',
  'fakeinbox.com',
  'getnada.com',
  'grr.la',
  'guerrillamail.com',
  'guerrillamail.net',
  'guerrillamail.org',
  'guerrillamailblock.com',
  'inboxkitten.com',
  'mailcatch.com',
  'maildrop.cc',
  'mailinator.com',
  'mailnesia.com',
  'mintemail.com',
  'moakt.com',
  'mohmal.com',
  'sharklasers.com',
  'temp-mail.io',
  'temp-mail.org',
  'tempmail.com',
  'tempr.email',
  'throwawaymail.com',
  'trashmail.com',
  'yopmail.com',
  'yopmail.fr',
]

export function isThrowawayMail(email: string): boolean {
  const host = `.${email.trim().toLowerCase().split('@').at(-1)}`
  return THROWAWAY_DOMAINS.some((domain) => host.endsWith(`.${domain}`))
}
