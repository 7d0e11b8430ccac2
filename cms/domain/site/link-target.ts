import { mailto } from '../values/mailto.ts'

export const LINK_LIMIT = 2000
export const LINK_ADVICE =
  'Give a page of this site such as /faq, a web address, an e-mail address or a phone number.'

// A second slash or a backslash would lead to another site.
const ON_THIS_SITE = /^(\/(?![/\\])|#)/
const SCHEME = /^(https?:\/\/[^/]|(mailto|tel|sms):.)/i
const EMAIL_ADDRESS = /^[^\s@/:]+@[^\s@/:]+\.[^\s@/:]+$/
const PHONE_NUMBER = /^\+?[\d(][\d ()-]{5,}\d$/
const DOMAIN = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]|$)/u

/** Where a link leads, as people type one. Null for anything else, such as a script. */
export function linkTarget(typed: string): string | null {
  // Browsers skip these inside an address, so they must not hide anything from the rules.
  const text = typed.replace(/[\t\n\r]/g, '').trim()
  if (text.length > LINK_LIMIT) return null
  if (ON_THIS_SITE.test(text) || SCHEME.test(text)) return text
  if (EMAIL_ADDRESS.test(text)) return mailto(text)
  if (PHONE_NUMBER.test(text)) return `tel:${text.replace(/[^+\d]/g, '')}`
  return DOMAIN.test(text) ? `https://${text}` : null
}
