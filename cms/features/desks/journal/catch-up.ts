import { setTimeout as sleep } from 'node:timers/promises'
import type { PayloadRequest } from 'payload'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { StripeFailure } from '../../../adapters/stripe.ts'
import { copyBalance, isBalanceDue } from './copy-balance.ts'
import { postJournal } from './post-journal.ts'

const ADMIN_WAITS_MS = 3000
/** Short enough for the shop to stop in good time. */
const JOB_WORKS_MS = 8000

/** Why the books may be behind. Empty when they are not. */
export interface Backlog {
  stripe?: string
  journal?: string
}

function explain(error: unknown): string {
  if (!(error instanceof StripeFailure)) throw error
  return error.keyFault === 'restricted'
    ? `The shop's Stripe key may not read the balance. Give it that permission under API keys in Stripe's dashboard. Stripe said: ${error.message}`
    : 'Stripe could not be reached just now, so its latest fees may be missing.'
}

async function askStripe(req: PayloadRequest): Promise<string | undefined> {
  const slow = 'The shop is still reading from Stripe, so some fees are missing. Look again soon.'
  const copying = copyBalance(req, ADMIN_WAITS_MS).then(
    (isWhole) => (isWhole ? undefined : slow),
    explain,
  )
  // A slow answer is still kept when it comes.
  return Promise.race([copying, sleep(ADMIN_WAITS_MS * 2, slow, { ref: false })])
}

/** For an admin who is waiting for a statement. It usually costs one read at Stripe. */
export async function catchUp(req: PayloadRequest): Promise<Backlog> {
  const stripe = await askStripe(req)
  const isPosted = await postJournal(req, ADMIN_WAITS_MS)
  const journal = 'Earlier payments are still being added up, so these figures are not complete.'
  return { stripe, journal: isPosted ? undefined : journal }
}

export const keepBooks: ScheduledJob = {
  name: 'keep-books',
  cron: '* * * * *',
  async run(req) {
    try {
      if (await isBalanceDue(req)) await copyBalance(req, JOB_WORKS_MS)
    } finally {
      await postJournal(req, JOB_WORKS_MS)
    }
  },
}
