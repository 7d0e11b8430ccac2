import type { PayloadRequest } from 'payload'
import { listSteps, type Opening } from '../../../domain/desks/opening.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { isOpen, saveOpen } from '../../platform/shop-settings/is-open.ts'
import { readOpening } from './read-opening.ts'

/** Safe to repeat. There is no way back, because a pause does that job. */
export async function openForOrders(outer: PayloadRequest): Promise<Opening> {
  const left = (await readOpening(outer)).steps.filter(({ done }) => !done)
  const needed = left.filter(({ required }) => required)
  if (needed.length > 0) {
    const message = `The shop cannot open without ${listSteps(needed)}.`
    throw new Refusal(409, message, { code: 'not_ready' })
  }
  await inTransaction(outer, async (req) => {
    await lockName(req, 'opening')
    if (await isOpen(req)) return
    await saveOpen(req, true)
    const without = left.length > 0 ? ` without ${listSteps(left)}` : ''
    await recordAudit(req, 'shop.open', `Opened the shop${without}`)
  })
  return readOpening(outer)
}
