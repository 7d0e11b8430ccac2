import { eq } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import { earnings } from '../../../db-schema.ts'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import type { ArtistBalance } from '../../../domain/making/earnings.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { amountLabel } from '../../../domain/values/typed-amount.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'
import { addLine, lockPayouts, readBalances } from './ledger.ts'

const BAD_AMOUNT = 'The amount must be a whole number of cents, above zero'

export const payoutSchema = z.object({
  amount: z.int(BAD_AMOUNT).check(z.positive(BAD_AMOUNT)),
  reference: z.nullish(labelledText('The reference', 200)),
  requestId: z.optional(z.uuid()),
  seen: seenSchema,
})

/** The button beside a balance. Left empty, the amount is the one that the admin saw. */
export function payoutAction({ id, name, owed, paidOut }: ArtistBalance): TicketAction | null {
  if (owed <= 0) return null
  return {
    label: 'Record payout',
    path: `/api/artists/${id}/payouts`,
    body: { amount: owed, requestId: randomUUID(), seen: { paidOut } },
    warning: `Record it once you have sent the money. ${name} is told.`,
    fields: [
      {
        name: 'amount',
        label: amountLabel(),
        kind: 'money',
        optional: true,
        hint: `Leave it empty for all ${formatMoney(owed)}.`,
      },
      {
        name: 'reference',
        label: 'Reference',
        kind: 'text',
        optional: true,
        hint: "Such as the bank transfer's number. The artist sees it.",
      },
    ],
    done: 'Payout recorded',
  }
}

/** Once per `requestId`, and never for more than is owed. */
export function recordPayout(
  outer: PayloadRequest,
  artist: string,
  { amount, reference, seen, requestId = randomUUID() }: z.infer<typeof payoutSchema>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockPayouts(req)
    const [earlier] = await database(req)
      .select()
      .from(earnings)
      .where(eq(earnings.requestId, requestId))
    if (earlier) {
      const recorded = [earlier.artist, -earlier.amount, earlier.reference || null]
      if (isDeepStrictEqual(recorded, [artist.toLowerCase(), amount, reference || null])) return
      const message = `This form was already sent, with other values, and recorded a payout of ${formatMoney(-earlier.amount)}. Nothing more was recorded. To record another, close the form and open it again.`
      throw new Refusal(409, message, { code: 'already_sent' })
    }

    const [balance] = await readBalances(req, artist)
    refuseStale(
      seen,
      { paidOut: balance?.paidOut },
      {
        explain: () =>
          'Meanwhile another payout to this artist was recorded, so this one was not. Please check the ledger, and try again if both are right.',
      },
    )
    if (!balance || amount > balance.owed) {
      const owed = formatMoney(Math.max(balance?.owed ?? 0, 0))
      throw new Refusal(409, `This artist is owed ${owed}, and no more.`, { field: 'amount' })
    }
    const money = formatMoney(amount)
    await addLine(req, { artist, kind: 'payout', amount: -amount, reference, requestId })
    await recordAudit(req, 'artist.payout', `Payout of ${money}: ${balance.name}`)
    const login = await artistLogin(req, artist)
    if (!login) return
    await queueMail(req, login.email, {
      kind: 'payout',
      subject: `We have paid you ${money}`,
      heading: 'Thank you for the songs',
      paragraphs: [
        `We have sent you ${money}.${reference ? ` Its reference is ${reference}.` : ''}`,
      ],
      action: { label: 'See your earnings', path: '/studio?view=earnings' },
    })
  })
}
