import { eq, max } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { database, onlyRow } from '../../../adapters/database.ts'
import { payeeAsSeen, type PayoutRun } from '../../../domain/making/payouts.ts'
import { formatMoney, sumOf } from '../../../domain/values/money.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { addLine, lockPayouts } from '../earnings/ledger.ts'
import { mailStatement, type Payable } from './mail-statement.ts'
import { findPayouts, findRuns, type PayeeWithLogin, readPayees, readRun } from './read-payouts.ts'
import { payoutRuns, runPayouts } from './tables.ts'

/** Wise takes no more in one file. */
const MOST_PAYOUTS = 1000
const TOO_MANY = `One run pays at most ${MOST_PAYOUTS} artists.`

export const runSchema = z.object({
  /** Left out, it is everyone who is owed something and has an address. */
  artists: z.optional(
    z
      .array(z.uuid().check(z.toLowerCase()))
      .check(z.minLength(1, 'Choose at least one artist.'), z.maxLength(MOST_PAYOUTS, TOO_MANY)),
  ),
  requestId: z.optional(z.uuid()),
  seen: seenSchema,
})
type RunRequest = z.infer<typeof runSchema>

function isPayable(payee: PayeeWithLogin): payee is Payable {
  return Boolean(payee.login && payee.address)
}

function choose(payees: PayeeWithLogin[], { artists, seen }: RunRequest): Payable[] {
  const payable = new Map(payees.filter(isPayable).map((payee) => [payee.id, payee]))
  const wanted = [...new Set(artists ?? payable.keys())].slice(0, MOST_PAYOUTS)
  const now = wanted.map((id) => {
    const payee = payable.get(id)
    return [id, payee && payeeAsSeen(payee)] as const
  })
  refuseStale(seen, Object.fromEntries(now), {
    explain: (id) =>
      `Meanwhile the balance or the address of ${payable.get(String(id))?.name ?? 'an artist'} has changed, so nothing was recorded. Please check the list, and try again.`,
  })
  const chosen = wanted.flatMap((id) => payable.get(id) ?? [])
  if (chosen.length < wanted.length)
    throw new Refusal(409, 'One of these artists is owed nothing, or has no payout address.')
  if (chosen.length === 0) throw new Refusal(409, 'No artist with a payout address is owed money.')
  return chosen
}

async function refuseOtherArtists(
  req: PayloadRequest,
  run: PayoutRun,
  artists: string[],
): Promise<void> {
  const paid = (await findPayouts(req, eq(runPayouts.runId, run.id))).map((each) => each.artistId)
  if (isDeepStrictEqual(new Set(paid), new Set(artists))) return
  const message = `This form was already sent, with other artists, and recorded run ${run.number}. Nothing more was recorded.`
  throw new Refusal(409, message, { code: 'already_sent' })
}

/** Records all that each artist is owed as paid, for all of them or none, and once per `requestId`. */
export function makeRun(outer: PayloadRequest, asked: RunRequest): Promise<PayoutRun> {
  const { requestId: id = randomUUID() } = asked
  return inTransaction(outer, async (req) => {
    await lockPayouts(req)
    const [earlier] = await findRuns(req, eq(payoutRuns.id, id))
    if (earlier && asked.artists) await refuseOtherArtists(req, earlier, asked.artists)
    if (earlier) return earlier

    const chosen = choose(await readPayees(req), asked)
    const { last } = await onlyRow(
      database(req)
        .select({ last: max(payoutRuns.number) })
        .from(payoutRuns),
    )
    const number = (last ?? 0) + 1
    const reference = `Run ${number}`
    await database(req)
      .insert(payoutRuns)
      .values({ id, number, currency: await readCurrency(req), createdAt: new Date().toJSON() })
    for (const payee of chosen) {
      await mailStatement(req, payee, reference)
      const { id: artist, owed, login, address } = payee
      const { service, email, holder } = address
      const lineId = await addLine(req, { artist, kind: 'payout', amount: -owed, reference })
      await database(req)
        .insert(runPayouts)
        .values({ lineId, runId: id, userId: login.id, service, email, holder })
    }
    const run = await readRun(req, id)
    const total = formatMoney(sumOf(run.payouts))
    await recordAudit(
      req,
      'payout.run',
      `Payout run ${number}: ${total}. Artists: ${chosen.length}`,
    )
    return run
  })
}
