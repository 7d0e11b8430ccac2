import * as z from 'zod/mini'

const EMAIL_MAX = 255
const INVALID = 'Invalid email address'

/** All that mail allows before the @ without quotes, and a domain whose last part is a word. */
const ADDRESS =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d][a-z\d-]*\.)+([a-z]{2,}|xn--[a-z\d-]+)$/

/** `müller.example` becomes `xn--mller-kva.example`, which every mail server and Stripe accept. */
function asciiDomain(domain: string): string {
  // A URL would drop what follows a slash or a colon, and so mend an address into another.
  if (/[^\w.\P{ASCII}-]/u.test(domain) || !/\P{ASCII}/u.test(domain)) return domain
  try {
    return new URL(`http://${domain}`).hostname
  } catch {
    return domain
  }
}

function canonical(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/(?<=@)[^@]+$/, asciiDomain)
}

/** An address is stored and compared in one form, however it was typed or pasted. */
export const emailAddress = z.pipe(
  z
    .string(INVALID)
    .check(
      z.overwrite(canonical),
      z.maxLength(EMAIL_MAX, `Email must be less than ${EMAIL_MAX} characters`),
    ),
  z.string().check(z.regex(ADDRESS, INVALID)),
)
