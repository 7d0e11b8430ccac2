import { stringify } from 'csv-stringify/sync'
import type { PayloadRequest } from 'payload'
import {
  isInFile,
  PAYOUT_SERVICES,
  type PayoutRun,
  type PayoutService,
  type RecordedPayout,
} from '../../../domain/making/payouts.ts'
import { Refusal } from '../../../http/refusal.ts'
import { csvResponse } from '../../../http/send-csv.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'

type Columns = (payout: RecordedPayout, amount: string, currency: string) => Record<string, unknown>

const FORMATS: Record<PayoutService, { header: boolean; columns: Columns }> = {
  // PayPal's Payouts Web goes by position. Its id has at most 30 characters.
  paypal: {
    header: false,
    columns: ({ id, email, reference }, amount, currency) => ({
      email,
      amount,
      currency,
      id: id.replaceAll('-', '').slice(0, 30),
      note: reference,
      wallet: 'PAYPAL',
    }),
  },
  // Wise's batch template for recipients by e-mail.
  wise: {
    header: true,
    columns: ({ holder, email, reference }, amount, currency) => ({
      name: holder,
      recipientEmail: email,
      paymentReference: reference,
      receiverType: 'PERSON',
      amountCurrency: 'target',
      amount,
      sourceCurrency: currency,
      targetCurrency: currency,
      type: 'EMAIL',
    }),
  },
}

/** A program reads it, so it has no byte order mark. A voided payout is left out. */
export async function sendPayoutFile(
  req: PayloadRequest,
  run: PayoutRun,
  service: PayoutService,
): Promise<Response> {
  const { header, columns } = FORMATS[service]
  const rows = run.payouts
    .filter((payout) => payout.service === service && isInFile(payout))
    .map((payout) => columns(payout, (payout.amount / 100).toFixed(2), run.currency.toUpperCase()))
  const name = PAYOUT_SERVICES[service]
  if (rows.length === 0) throw new Refusal(404, `This run has nothing to pay through ${name}.`)
  await recordAudit(req, 'payout.export', `${name} file of payout run ${run.number} downloaded`)
  const text = stringify(rows, { header, escape_formulas: true, record_delimiter: 'windows' })
  return csvResponse(`payout-run-${run.number}-${service}.csv`, text)
}
