/** What nodemailer adds to an error. */
export interface SmtpError extends Error {
  code?: string
  command?: string
  response?: string
  responseCode?: number
}

/** RFC 3463 and later: no such mailbox or domain, bad syntax, moved, no mail host, not ASCII. */
const BAD_ADDRESS_CODES = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.6.7']
const BAD_ADDRESS_WORDS =
  /(user|recipient|mailbox) (unknown|not found|does not exist)|(unknown|no such|invalid) (user|recipient|mailbox)|unroute?able address/i
const ABOUT_US = /sender|relay(ing)? (access )?(denied|not)|authenticat/i

/**
 * Providers also answer 5xx for a sandbox, a spent quota or a refused relay, and at any step. Those
 * pass or can be mended, so only a refusal that blames the recipient's address counts.
 */
export function blamesRecipient(error: SmtpError): boolean {
  const { code, command, response = '', responseCode = 0 } = error
  // Nodemailer itself found that the address cannot be written in an envelope.
  if (code === 'EENVELOPE' && command === 'API') return /recipient/i.test(error.message)
  if (command !== 'RCPT TO' || responseCode < 500) return false
  // A reply often quotes the address, which may hold any word.
  const words = response.replace(/\S+@\S+/g, '')
  if (ABOUT_US.test(words)) return false
  const status = /^\d{3}[ -]#?(5\.\d+\.\d+)/.exec(response)?.[1] ?? ''
  return BAD_ADDRESS_CODES.includes(status) || BAD_ADDRESS_WORDS.test(words)
}
