import { and, eq, like, notInArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { payment_problems } from '../../../db-schema.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'

interface Problem {
  /** Its kind, and after a space whatever tells it from others of that kind. */
  key: `${ProblemKind} ${string}`
  summary: string
  advice: string
}

type ProblemKind =
  'stray-payment' | 'stripe-key' | 'stripe-permission' | 'stripe-backlog' | 'stripe-tax'

/** Mails the admins, unless the problem already stands on their morning page. */
export function reportProblem(outer: PayloadRequest, problem: Problem): Promise<void> {
  const { key, summary, advice } = problem
  return inTransaction(outer, async (req) => {
    const [raised] = await database(req)
      .insert(payment_problems)
      .values(problem)
      .onConflictDoUpdate({
        target: payment_problems.key,
        set: { advice, resolved: false },
        setWhere: eq(payment_problems.resolved, true),
      })
      .returning({ id: payment_problems.id })
    if (!raised) return
    await mailAdmins(req, {
      kind: `${key.split(' ')[0]}-alert`,
      subject: summary,
      heading: summary,
      paragraphs: [advice],
      action: { label: 'Open the problem', path: `/cms/collections/payment-problems/${raised.id}` },
    })
  })
}

/** For problems that the shop sees pass. Those with a key in `standing` have not. */
export async function resolveProblems(
  req: PayloadRequest,
  kind: ProblemKind,
  standing: string[] = [],
): Promise<void> {
  const { key, resolved } = payment_problems
  await database(req)
    .update(payment_problems)
    .set({ resolved: true })
    .where(and(eq(resolved, false), like(key, `${kind} %`), notInArray(key, standing)))
}
