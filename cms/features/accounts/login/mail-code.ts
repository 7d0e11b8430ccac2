import type { PayloadRequest } from 'payload'
import { seal } from '../../../adapters/secrets.ts'
import { CODE_MINUTES } from '../../../domain/accounts/mailed-code.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { issueCode } from './mailed-codes.ts'

export const CODE_MAIL = 'login-code'

/** These keep an inbox from being filled, and bound the guesses at one account to 100 a day. */
const PER_ADDRESS = [
  { name: 'code-recipient', max: 5, minutes: 10 },
  { name: 'code-recipient-day', max: 20, minutes: 24 * 60 },
]

const TO_LOG_IN = {
  name: 'login code',
  text: 'Type this code on the page where you asked for it, and you are in.',
  ifUnasked: 'If you did not ask for it, ignore this mail. Nobody gets in without the code.',
}
const TO_CONFIRM = {
  name: 'confirmation code',
  text: 'Type this code to confirm the change to your account.',
  ifUnasked:
    'If you did not ask for it, someone else is logged in as you. Choose Log Out Everywhere in your account settings.',
}

/** It never looks for an account, so neither its answer nor its time can tell of one. */
export async function mailCode(outer: PayloadRequest, email: string): Promise<void> {
  const isOwner = outer.user?.email === email
  // The owner's login has counts of its own, which no stranger can use up.
  for (const limit of PER_ADDRESS) await spendRateLimit(outer, limit, `${isOwner} ${email}`)
  const { name, text, ifUnasked } = isOwner ? TO_CONFIRM : TO_LOG_IN
  await inTransaction(outer, async (req) => {
    const { code, expiresAt } = await issueCode(req, email)
    await queueMail(req, email, {
      kind: CODE_MAIL,
      subject: `Your ${(await readBrand(req)).name} ${name}`,
      heading: `Your ${name}`,
      paragraphs: [text],
      sealedCode: seal(code),
      footnote: `It works once, for ${CODE_MINUTES} minutes. We will never ask you to tell it to anyone. ${ifUnasked}`,
      linkExpiresAt: expiresAt.toISOString(),
    })
  })
}
