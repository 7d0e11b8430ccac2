import { and, eq, gt, notInArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { earnings } from '../../../db-schema.ts'
import { ENTRY_LABELS, PAYOUT_KINDS } from '../../../domain/making/earnings.ts'
import { PAYOUT_SERVICES, type PayoutAddress } from '../../../domain/making/payouts.ts'
import { formatMoney, sumOf } from '../../../domain/values/money.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { readLines } from '../earnings/ledger.ts'
import { findPayouts, type PayeeWithLogin } from './read-payouts.ts'

const MOST_LINES = 40

export interface Payable extends PayeeWithLogin {
  login: NonNullable<PayeeWithLogin['login']>
  address: PayoutAddress
}

/** What an artist's payout is made of. Call it before that payout is in the ledger. */
export async function mailStatement(
  req: PayloadRequest,
  { id, owed, login, address }: Payable,
  reference: string,
): Promise<void> {
  const last = (await findPayouts(req, eq(earnings.artist, id))).find(({ voided }) => !voided)
  const lines = await readLines(req, {
    artistId: id,
    where: and(
      notInArray(earnings.kind, PAYOUT_KINDS),
      last && gt(earnings.createdAt, last.createdAt),
    ),
    page: { limit: MOST_LINES, offset: 0 },
  })
  const earlier = owed - sumOf(lines)
  const [money, service] = [formatMoney(owed), PAYOUT_SERVICES[address.service]]
  // The admin has yet to upload the file, so the mail does not say that the money has gone.
  await queueMail(req, login.email, {
    kind: 'payout-statement',
    subject: `Your statement: a payout of ${money}`,
    heading: 'Thank you for the songs',
    paragraphs: [
      `We are about to send ${money} to your ${service} account, ${address.email}. ${service} tells you when it arrives. Its reference is ${reference}.`,
    ],
    rows: [
      ...(earlier === 0 ? [] : [{ label: 'Brought forward', value: formatMoney(earlier) }]),
      ...lines.reverse().map(({ kind, orderNumber, amount }) => ({
        label: [ENTRY_LABELS[kind], orderNumber].filter(Boolean).join(', '),
        value: formatMoney(amount),
      })),
      { label: 'Payout', value: money, strong: true },
    ],
    action: { label: 'See your earnings', path: '/studio?view=earnings' },
  })
}
