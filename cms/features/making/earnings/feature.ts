import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { ENTRY_LABELS } from '../../../domain/making/earnings.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { timeZoneLabel } from '../../../domain/values/time-zone.ts'
import { amountHeading } from '../../../domain/values/typed-amount.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { sendCsv } from '../../../http/send-csv.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { Earnings } from './earnings.ts'
import { isPayoutLine, readBalances, readLines } from './ledger.ts'
import { earningsData } from './personal-data.ts'
import { payoutAction, payoutSchema, recordPayout } from './record-payout.ts'

/** Beside other lines a payout is below zero. In a list of payouts it is the sum that was sent. */
async function exportLedger(req: PayloadRequest, kind?: 'payout'): Promise<Response> {
  const lines = await readLines(req, { where: kind && isPayoutLine })
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  await recordAudit(req, 'earnings.export', `Ledger lines exported: ${lines.length}`)
  return sendCsv(
    `${kind ? 'payouts' : 'earnings'}-${plainDay(new Date(), timeZone)}.csv`,
    {
      'Date (UTC)': ({ createdAt }) => createdAt.slice(0, 10),
      Artist: ({ artistName }) => artistName,
      Kind: (line) => ENTRY_LABELS[line.kind],
      [amountHeading('Amount')]: ({ amount }) => (kind ? -amount : amount) / 100,
      Order: ({ orderNumber }) => orderNumber,
      Reference: ({ reference }) => reference,
      // In a shop that keeps UTC, this is the first column again and adds none.
      [`Date (${timeZoneLabel(timeZone)})`]: ({ createdAt }) => plainDay(createdAt, timeZone),
    },
    [lines],
  )
}

export const earningsFeature: Feature = {
  collections: [Earnings],
  personalData: earningsData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/earnings/balances',
      access: admins,
      handle: async ({ req }) => ({
        balances: (await readBalances(req)).map((each) => ({
          ...each,
          payout: payoutAction(each),
        })),
      }),
    }),
    endpoint({
      method: 'get',
      path: '/earnings/export',
      access: admins,
      query: z.object({ kind: z.optional(z.literal('payout')) }),
      handle: ({ req, query }) => exportLedger(req, query.kind),
    }),
    endpoint({
      method: 'post',
      path: '/artists/:id/payouts',
      access: admins,
      body: payoutSchema,
      async handle({ req, body }) {
        await recordPayout(req, routeId(req), body)
        return { success: true }
      },
    }),
  ],
}
