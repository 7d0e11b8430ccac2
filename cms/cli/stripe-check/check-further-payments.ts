import { randomUUID } from 'node:crypto'
import { closeSession, createSession } from '../../adapters/stripe-sessions.ts'
import { check, type TrialRequest } from './trial.ts'

/** An addition or a tip is one more session for an order that has been paid. */
export async function checkFurtherPayments(request: TrialRequest): Promise<void> {
  for (const name of ['An addition', 'A tip']) {
    const further = { ...request, lines: [{ name, price: 200 }], shipTo: [], takesNoCodes: true }
    const { id, state, total } = await createSession(randomUUID(), further)
    check(`${name.toLowerCase()} opens for the paid order`, [state, total], ['open', 200])
    await closeSession(id)
  }
}
